//! A value that is slow to work out, kept for as long as the factory's report is.

use crate::ui::report::FactoryReport;

pub struct Cached<K, V>(Option<((u64, K), V)>);

impl<K, V> Default for Cached<K, V> {
    fn default() -> Cached<K, V> {
        Cached(None)
    }
}

impl<K: PartialEq, V: Clone> Cached<K, V> {
    /// `key` is what the value is of.
    pub fn get(&mut self, report: &FactoryReport, key: K, work_out: impl FnOnce() -> V) -> V {
        let basis = (report.number, key);
        self.0.take_if(|(kept, _)| *kept != basis);
        self.0.get_or_insert_with(|| (basis, work_out())).1.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_worked_out_again_only_for_another_key_or_report() {
        let (mut cached, mut report) = (Cached::default(), FactoryReport::default());
        assert_eq!([('a', 1), ('a', 2), ('b', 3)].map(|(key, value)| cached.get(&report, key, || value)), [1, 1, 3]);
        report.number += 1;
        assert_eq!(cached.get(&report, 'b', || 4), 4);
    }
}

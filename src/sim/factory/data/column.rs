//! Columns: vectors that only the rows of one table can index.

use std::collections::BTreeMap;
use std::marker::PhantomData;
use std::num::NonZero;
use std::ops::{Index, IndexMut};

/// A row of a table. Results never depend on its number, which differs after a restore. It is stored plus one, so
/// that an `Option` of it takes four bytes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Row<Table>(NonZero<u32>, PhantomData<Table>);

impl<Table> Row<Table> {
    pub fn new(index: u32) -> Self {
        Row(NonZero::<u32>::MIN.saturating_add(index), PhantomData)
    }

    fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

#[derive(Clone)]
pub struct Column<Table, T>(pub Vec<T>, PhantomData<Table>);

impl<Table, T> Default for Column<Table, T> {
    fn default() -> Self {
        Column(Vec::new(), PhantomData)
    }
}

impl<Table, T: Clone> Column<Table, T> {
    /// Grows the column if the row is new. Rows that are skipped get the same value.
    pub fn set(&mut self, row: Row<Table>, value: T) {
        let index = row.index();
        match self.0.get_mut(index) {
            Some(cell) => *cell = value,
            None => self.0.resize(index + 1, value),
        }
    }
}

impl<Table, T> Index<Row<Table>> for Column<Table, T> {
    type Output = T;
    fn index(&self, row: Row<Table>) -> &T {
        &self.0[row.index()]
    }
}

impl<Table, T> IndexMut<Row<Table>> for Column<Table, T> {
    fn index_mut(&mut self, row: Row<Table>) -> &mut T {
        &mut self.0[row.index()]
    }
}

/// A column with few distinct values. It keeps each of them once and for good, and four bytes a row.
#[derive(Clone, Default)]
pub struct InternedColumn<Table, T> {
    rows: Column<Table, u32>,
    values: Vec<T>,
    numbers: BTreeMap<T, u32>,
}

impl<Table, T: Copy + Ord> InternedColumn<Table, T> {
    pub fn set(&mut self, row: Row<Table>, value: T) {
        let number = self.numbers.entry(value).or_insert_with(|| {
            self.values.push(value);
            self.values.len() as u32 - 1
        });
        self.rows.set(row, *number);
    }
}

impl<Table, T> Index<Row<Table>> for InternedColumn<Table, T> {
    type Output = T;
    fn index(&self, row: Row<Table>) -> &T {
        &self.values[self.rows[row] as usize]
    }
}

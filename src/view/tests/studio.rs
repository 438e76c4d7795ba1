//! A plain floor under a known sky, on which pixel tests stand what they look at.

use super::pixels::{Picture, TestRenderer, pixel_of};
use super::*;
use crate::content::{Catalog, Pack, ScenarioId};
use crate::render::{Gpu, Offscreen};
use crate::tests::gltf_file::pack_of;
use std::sync::Arc;

pub const QUALITIES: [Quality; 3] = [Quality::Low, Quality::Medium, Quality::High];

/// The planet is behind the camera and to its right, so it lights what faces -x.
pub fn studio(place: &str, more: &str, files: &[(&str, &[u8])]) -> Sim {
    let ron = format!(
        r##"[Tuning(id: "test", extends: "standard", sky: (zenith: "#000000", haze: "#101010", afterglow: "#101010",
            ambient: "#606060", planet_light: "#c0c0c0", planet_towards: (-1, 0.5, 1))),
        Prefab(id: "tug", patch: true, parts: [], emitters: []),
        Prefab(id: "ground", extends: "floor.deck", parts: [(at: (0, -6, 0), size: (256, 12, 256), colour: "#606060", finish: Deck)]),
        Chunk(id: "test", kind: Plaza, scenery: [(prefab: "ground")], place: [{place}]),
        Scenario(id: "test", name: "Test", tuning: "test", outskirts: "plaza", route: [(chunk: "test")]), {more}]"##
    );
    let pack = pack_of(&[&[("prefabs/a.ron", ron.as_bytes())], files].concat());
    let catalog = Catalog::load(&[Pack::BuiltIn, Pack::Folder(pack.path().into())]);
    let catalog = Arc::new(catalog.unwrap_or_else(|faults| panic!("{faults}")));
    Sim::new(catalog.clone(), ScenarioId::named(&catalog, "test").unwrap(), 1)
}

pub struct Shot {
    pub view: View,
    pub picture: Picture,
}

pub struct Photographer(TestRenderer, ViewSettings);

impl Photographer {
    pub fn new(gpu: &Gpu, quality: Quality) -> Photographer {
        let settings = ViewSettings { quality, ..SETTINGS };
        Photographer(TestRenderer::new(gpu, settings, Offscreen::FORMAT), settings)
    }

    pub fn shoot(&mut self, sim: &Sim) -> Shot {
        self.shoot_with(sim, |_| {})
    }

    /// `edit` comes between the first frame and the one that is drawn.
    pub fn shoot_with(&mut self, sim: &Sim, edit: impl FnOnce(&mut View)) -> Shot {
        let mut view = first_frame(self.1, sim);
        edit(&mut view);
        frame(&mut view, sim);
        self.redraw(view)
    }

    pub fn redraw(&mut self, mut view: View) -> Shot {
        view.list.serial = 0;
        Shot { picture: self.0.render(&view), view }
    }
}

impl Shot {
    /// The mean of the nine pixels at a point of the world.
    pub fn at(&self, point: [f32; 3]) -> [i32; 3] {
        let middle = pixel_of(&self.view, point.into()).as_usizevec2();
        let pixel =
            |nth: usize| self.picture.pixels[(middle.y + nth / 3 - 1) * self.picture.width + middle.x + nth % 3 - 1];
        [0, 1, 2].map(|channel| (0..9).map(|nth| i32::from(pixel(nth)[channel])).sum::<i32>() / 9)
    }

    pub fn brightness(&self, point: [f32; 3]) -> i32 {
        self.at(point).iter().sum::<i32>() / 3
    }

    /// The channel that is well above both others, as a letter; or `-`.
    pub fn hue(&self, point: [f32; 3]) -> char {
        let colour = self.at(point);
        let leads = |nth: &usize| (1..3).all(|step| colour[*nth] > colour[(nth + step) % 3] + 40);
        (0..3).find(leads).map_or('-', |nth| ['r', 'g', 'b'][nth])
    }
}

//! The colours that carry a meaning, with colour-blind palettes.

use crate::content::{Catalog, Resource};
use crate::draw::MarkingKind;
use glam::{Mat3, Vec3};
use std::borrow::Cow;

/// Two colours this far apart in Oklab are told apart at a glance.
const MIN_DISTANCE: f32 = 0.12;

/// Below this lightness a dot is lost against the night, as the wardens' red is to an eye without long-wave cones.
const MIN_LIGHTNESS: f32 = 0.55;

/// What is left of linear light without long-, middle- and short-wave cones (Machado, Oliveira and Fernandes, 2009).
const PROTANOPIA: Mat3 = Mat3::from_cols_array(&[0.152, 0.115, -0.004, 1.053, 0.786, -0.048, -0.205, 0.099, 1.052]);
const DEUTERANOPIA: Mat3 = Mat3::from_cols_array(&[0.367, 0.280, -0.012, 0.861, 0.673, 0.043, -0.228, 0.047, 0.969]);
const TRITANOPIA: Mat3 = Mat3::from_cols_array(&[1.256, -0.078, 0.005, -0.077, 0.931, 0.691, -0.179, 0.148, 0.304]);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Palette {
    #[default]
    Standard,
    /// For a player who cannot tell red from green.
    RedGreen,
    /// For one who cannot tell blue from green, or yellow from pink.
    BlueYellow,
}

/// A status indicator. Wherever one is shown, it has a shape as well as a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    /// A disc.
    Good,
    /// A diamond.
    Fair,
    /// A cross.
    Bad,
    /// A ring.
    Cool,
    /// A bar.
    Resting,
}

impl Signal {
    /// In linear light.
    pub fn colour(self, palette: Palette) -> Vec3 {
        let colours = match palette {
            Palette::Standard => [[0.1, 0.95, 0.3], [1.0, 0.48, 0.04], [1.0, 0.06, 0.05], [0.12, 0.55, 1.0], [0.32; 3]],
            Palette::RedGreen => [[0.08, 0.4, 1.0], [1.0, 0.85, 0.06], [1.0, 0.14, 0.01], [0.85, 0.92, 1.0], [0.32; 3]],
            Palette::BlueYellow => [[0.05, 0.95, 0.8], [1.0, 0.6, 0.4], [1.0, 0.05, 0.05], [0.08, 0.2, 1.0], [0.32; 3]],
        };
        colours[self as usize].into()
    }

    pub(super) fn sign(self) -> MarkingKind {
        match self {
            Signal::Good => MarkingKind::Disc,
            Signal::Fair => MarkingKind::Diamond,
            Signal::Bad => MarkingKind::Cross,
            Signal::Cool => MarkingKind::Ring,
            Signal::Resting => MarkingKind::Bar,
        }
    }
}

/// The colour of some heat, as a share of the usual limit, and its strength from 0 to 1. Below 0 it is blue.
pub fn heat_tint(share: f32, palette: Palette) -> (Vec3, f32) {
    const COOLED: Vec3 = Vec3::new(0.04, 0.3, 1.0);
    let [warm, hot] = [Signal::Fair, Signal::Bad].map(|signal| signal.colour(palette));
    let strength = share.abs().min(1.0);
    (if share < 0.0 { COOLED } else { warm.lerp(hot, strength) }, strength.powf(0.8))
}

fn oklab(light: Vec3) -> Vec3 {
    const CONES: Mat3 = Mat3::from_cols_array(&[0.412, 0.212, 0.088, 0.536, 0.681, 0.282, 0.051, 0.107, 0.630]);
    const AXES: Mat3 = Mat3::from_cols_array(&[0.210, 1.978, 0.026, 0.794, -2.429, 0.783, -0.004, 0.451, -0.809]);
    AXES * (CONES * light.clamp(Vec3::ZERO, Vec3::ONE)).map(f32::cbrt)
}

/// Simulations of the kinds of colour vision that a palette is for.
fn vision_matrices(palette: Palette) -> impl Iterator<Item = Mat3> {
    let all: &[Mat3] = match palette {
        Palette::Standard => &[Mat3::IDENTITY],
        Palette::RedGreen => &[PROTANOPIA, DEUTERANOPIA],
        Palette::BlueYellow => &[TRITANOPIA],
    };
    all.iter().copied()
}

/// How far apart two colours look to the worst-affected player that a palette is for.
fn distance(palette: Palette, a: Vec3, b: Vec3) -> f32 {
    vision_matrices(palette).map(|vision| oklab(vision * a).distance(oklab(vision * b))).fold(f32::MAX, f32::min)
}

fn is_dim(palette: Palette, colour: Vec3) -> bool {
    vision_matrices(palette).any(|vision| oklab(vision * colour).x < MIN_LIGHTNESS)
}

/// The catalog's resources as they are drawn. One that would look dim is made paler, and one that would look like an
/// earlier one of its shape paler or darker, so that a pack's goods are told apart too.
pub fn recoloured_resources(catalog: &Catalog, palette: Palette) -> Cow<'_, [Resource]> {
    if palette == Palette::Standard {
        return Cow::Borrowed(&catalog.resources);
    }
    let mut drawn: Vec<Resource> = Vec::new();
    for resource in &catalog.resources {
        let clearance = |colour: &Vec3| {
            let alike = drawn.iter().filter(|other| other.shape == resource.shape);
            alike.map(|other| distance(palette, other.colour, *colour)).fold(MIN_DISTANCE, f32::min)
        };
        // Least changed last, since that is the one kept of equals.
        let shades = [(0.0, 0.2), (0.9, 1.0), (0.0, 0.35), (0.5, 1.0), (0.0, 0.55), (0.25, 1.0), (0.0, 1.0)];
        let own = resource.colour.lerp(Vec3::ONE, if is_dim(palette, resource.colour) { 0.3 } else { 0.0 });
        let shades = shades.map(|(whiteness, strength)| own.lerp(Vec3::ONE, whiteness) * strength);
        let best = shades.map(|shade| (clearance(&shade), shade)).into_iter().max_by(|a, b| a.0.total_cmp(&b.0));
        drawn.push(Resource { colour: best.map_or(resource.colour, |(_, shade)| shade), ..resource.clone() });
    }
    Cow::Owned(drawn)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn nearest<T: Copy + PartialEq>(palette: Palette, all: &[(T, Vec3)]) -> f32 {
        let pairs = all.iter().enumerate().flat_map(|(nth, a)| all[..nth].iter().map(move |b| (a, b)));
        pairs.filter(|(a, b)| a.0 == b.0).map(|(a, b)| distance(palette, a.1, b.1)).fold(f32::MAX, f32::min)
    }

    #[test]
    fn each_palette_keeps_the_signals_apart_for_its_own_players() {
        let signals = |palette| {
            [Signal::Good, Signal::Fair, Signal::Bad, Signal::Cool, Signal::Resting].map(|it| ((), it.colour(palette)))
        };
        for palette in [Palette::Standard, Palette::RedGreen, Palette::BlueYellow] {
            let gap = nearest(palette, &signals(palette));
            assert!(gap >= MIN_DISTANCE, "{palette:?}: {gap}");
        }
        assert!(nearest(Palette::RedGreen, &signals(Palette::Standard)) < MIN_DISTANCE);
    }

    #[test]
    fn the_wardens_dots_can_be_followed_without_seeing_red() {
        let sim = crate::sim::tests::shipped("campaign", 1);
        let colour = |palette| recoloured_resources(sim.catalog(), palette)[sim.resource("ordnance").index()].colour;
        assert_eq!(
            [Palette::Standard, Palette::RedGreen].map(|it| is_dim(Palette::RedGreen, colour(it))),
            [true, false]
        );
    }

    #[test]
    fn goods_of_one_shape_are_told_apart_with_each_palette() {
        let sim = crate::sim::tests::shipped("campaign", 1);
        let goods = |palette| {
            Vec::from_iter(recoloured_resources(sim.catalog(), palette).iter().map(|it| (it.shape, it.colour)))
        };
        for palette in [Palette::RedGreen, Palette::BlueYellow] {
            let [before, after] = [Palette::Standard, palette].map(|drawn| nearest(palette, &goods(drawn)));
            assert!(after >= MIN_DISTANCE * 0.9 && after > before, "{palette:?}: from {before} to {after}");
        }
    }
}

//! What medium and high quality add to the picture, each against a picture that lacks only its cause.

use super::pixels::{green, on_each_backend, pixel_of};
use super::studio::{Photographer, QUALITIES, Shot, studio};
use super::*;
use crate::content::Blend;
use crate::draw::{Particle, PointLight, Streak, pack_colour};

/// Runs a test on each backend, at medium and at high quality.
fn in_full(test: impl Fn(&mut Photographer)) {
    on_each_backend(|gpu| {
        [Quality::Medium, Quality::High].into_iter().for_each(|it| test(&mut Photographer::new(gpu, it)))
    });
}

fn thing(parts: &str) -> Sim {
    studio(r#"(prefab: "a", at: (24, 0))"#, &format!(r#"Prefab(id: "a", parts: [{parts}])"#), &[])
}

/// Draws a shot again, after a change to its list.
fn redrawn(photographer: &mut Photographer, sim: &Sim, edit: impl FnOnce(&mut crate::draw::DrawList)) -> Shot {
    let mut shot = photographer.shoot(sim);
    edit(&mut shot.view.list);
    photographer.redraw(shot.view)
}

/// A third of the way through a life of a second.
fn particle(blend: Blend, at: [f32; 3], size: f32, colour: Vec3) -> Particle {
    let colour = pack_colour(colour, 0);
    let (born, style) = (0u32.wrapping_sub(20), [blend as u8, 7, 0, 0]);
    Particle {
        at,
        life: 1.0,
        strength: 1.5,
        size: [size; 2],
        born,
        young: colour,
        old: colour,
        style,
        ..bytemuck::Zeroable::zeroed()
    }
}

#[test]
fn the_floor_reflects_what_glows_and_dots_and_flames_too() {
    let (bare, sign) =
        (thing(""), thing(r##"(at: (0, 5, 0), size: (1, 2, 8), colour: "#000000", light: "#00ff00", glow: 3)"##));
    let mirrored = [24.0, -5.0, 0.0];
    in_full(|photographer| {
        let flame = redrawn(photographer, &bare, |list| {
            list.particles[2].push(particle(Blend::Flame, [24.0, 5.0, 0.0], 6.0, Vec3::Y))
        });
        let dots = redrawn(photographer, &bare, |list| {
            for z in -20..20 {
                let (launched, across) =
                    (list.world.factory_tick.wrapping_sub(5), [76 + z % 3 * 8, z * 2, 76 + z % 3 * 8, z * 2]);
                list.dots[0].push(Dot {
                    along: [380, 388],
                    across,
                    launched,
                    ticks: 12,
                    rise: 0,
                    colour: pack_colour(Vec3::Y, 0),
                });
            }
        });
        let greenness = |shot: &Shot| shot.at(mirrored)[1] - shot.at(mirrored)[0];
        assert!(greenness(&photographer.shoot(&bare)).abs() < 3);
        for (name, shot) in [("sign", photographer.shoot(&sign)), ("flame", flame), ("dots", dots)] {
            assert!(greenness(&shot) > 6, "{name}: {}", greenness(&shot));
        }
    });
}

#[test]
fn a_corner_is_darker_than_the_open_wall_and_what_glows_there_is_not() {
    let corner = |paint: &str| {
        thing(&format!("(at: (0, 10, 0), size: (1, 20, 30), {paint}), (at: (-2, 12, 0), size: (4, 1, 30), {paint})"))
    };
    let [dull, glowing] = [r##"colour: "#c0c0c0""##, r##"colour: "#000000", light: "#808080", glow: 1"##].map(corner);
    in_full(|photographer| {
        let share = |shot: Shot| shot.brightness([23.5, 11.1, 0.0]) * 100 / shot.brightness([23.5, 6.0, 0.0]);
        // Without the planet there are no shadows.
        let [dull, glowing] =
            [&dull, &glowing].map(|sim| share(redrawn(photographer, sim, |list| list.world.planet_light = Vec3::ZERO)));
        assert!(dull < 85 && glowing > 94, "{dull} {glowing}");
    });
}

#[test]
fn a_shadow_has_a_soft_edge_that_stays_where_it_is_as_the_tug_moves() {
    let wall = r##"(at: (0, 10, 0), size: (1, 20, 40), colour: "#c0c0c0"), (at: (-6, 12, 12), size: (0.2, 24, 12))"##;
    let sims = [0.0, 3.3, 7.9].map(|x| {
        let mut sim = thing(wall);
        sim.put_tug(Vec2::new(x, -x));
        sim
    });
    in_full(|photographer| {
        let edges = sims.each_ref().map(|sim| {
            let orbit = debug::Orbit { target: Vec3::new(23.5, 10.0, 0.5), yaw: 0.0, pitch: 0.0, distance: 4.5 };
            let shot = photographer.shoot_with(sim, |view| view.camera.debug.orbit = Some(orbit));
            Vec::from_iter((-20..20).map(|step| shot.brightness([23.5, 10.0, 0.5 + step as f32 * 0.1])))
        });
        let (lit, dark) = (edges[0][0], edges[0][39]);
        let between = edges[0].iter().filter(|it| (dark + 6..lit - 6).contains(*it)).count();
        assert!(lit > dark + 40 && between >= 3, "{:?}", edges[0]);
        assert!(edges.iter().all(|edge| edge.iter().zip(&edges[0]).all(|(a, b)| a.abs_diff(*b) < 4)), "{edges:?}");
    });
}

#[test]
fn a_light_shows_on_walls_in_the_fog_and_on_smoke() {
    let sim = thing(r##"(at: (0, 5, 20), size: (1, 10, 8), colour: "#808080")"##);
    let fire = PointLight { at: Vec3::new(20.0, 8.0, 0.0), radius: 50.0, colour: Vec3::X * 4.0 };
    in_full(|photographer| {
        let [dark, lit] = [false, true].map(|is_lit| {
            redrawn(photographer, &sim, |list| {
                list.particles[1].push(particle(Blend::Smoke, [30.0, 16.0, -20.0], 16.0, Vec3::splat(0.1)));
                is_lit.then(|| list.lights.push(fire));
            })
        });
        let gain = |at| lit.at(at)[0] - dark.at(at)[0];
        let [wall, sky, smoke] = [[23.5, 5.0, 20.0], [30.0, 16.0, 20.0], [30.0, 16.0, -20.0]].map(gain);
        // The smoke hides the fog behind it, so it gains as much only by being lit itself.
        assert!(wall > 40 && sky > 10 && smoke >= sky, "{wall} {sky} {smoke}");
    });
}

#[test]
fn a_flame_has_a_hot_core_and_a_particle_fades_into_a_wall() {
    let (bare, wall) = (thing(""), thing(r##"(at: (0, 10, 0), size: (0.1, 20, 30), colour: "#000000")"##));
    in_full(|photographer| {
        let orange = Vec3::new(1.0, 0.2, 0.01);
        let flame = redrawn(photographer, &bare, |list| {
            list.particles[2].push(particle(Blend::Flame, [24.0, 16.0, 0.0], 10.0, orange))
        });
        let [core, edge] = [|[r, g, _]: [i32; 3]| r > 220 && g > 170, |[r, g, _]: [i32; 3]| r > 110 && g * 2 < r]
            .map(|it| flame.picture.find(it).len());
        assert!(core > 30 && edge > 200, "{core} {edge}");

        let [far, near, behind] = [16.0, 23.2, 25.0].map(|x| {
            let glow = Particle { strength: 0.5, ..particle(Blend::Glow, [x, 11.5, 0.0], 10.0, Vec3::Y) };
            redrawn(photographer, &wall, |list| list.particles[2].push(glow)).at([x, 11.5, 0.0])[1]
        });
        assert!(far > near + 30 && near > behind + 15, "{far} {near} {behind}");
    });
}

#[test]
fn a_shaft_of_light_is_uneven_and_drifts_and_a_thin_beam_does_not() {
    let sim = thing("");
    in_full(|photographer| {
        let [shaft, beam] = [12.0, 1.0].map(|width| {
            let streak = Streak {
                tail: 1.0,
                ..lines::line(Vec3::new(40.0, 12.0, 0.0), Vec3::new(40.0, 40.0, 0.0), width, Vec3::Y)
            };
            let [early, late] = [0.0, 9.0].map(|seconds| {
                redrawn(photographer, &sim, |list| {
                    list.streaks.push(streak);
                    list.world.seconds = seconds;
                })
            });
            assert!(early.picture.find(green).len() > 100);
            early.picture.differences(&late.picture, 12)
        });
        assert!(shaft > 500 && beam == 0, "{shaft} {beam}");
    });
}

#[test]
fn a_window_has_a_room_behind_it_that_shifts_as_the_eye_moves() {
    let sim =
        thing(r##"(at: (0, 9, 0), size: (6, 18, 24), colour: "#404040", finish: Curtain, light: "#00ff00", glow: 1)"##);
    let points = || (0..4000).map(|nth| [21.0, 3.0 + (nth / 80) as f32 * 0.23, (nth % 80) as f32 * 0.21 - 8.0]);
    on_each_backend(|gpu| {
        let [flat, deep] = [Quality::Low, Quality::High].map(|quality| {
            let mut photographer = Photographer::new(gpu, quality);
            let [left, right] = [-0.5, 0.5].map(|yaw| {
                let orbit = debug::Orbit { target: Vec3::new(21.0, 9.0, 0.0), yaw, pitch: 0.0, distance: 21.0 };
                photographer.shoot_with(&sim, |view| view.camera.debug.orbit = Some(orbit))
            });
            points().filter(|at| left.at(*at)[1].abs_diff(right.at(*at)[1]) > 30).count()
        });
        assert!(deep > flat * 3 + 100, "{flat} {deep}");
    });
}

#[test]
fn a_dot_is_streaked_along_its_flight_and_the_same_share_of_the_picture_at_any_size() {
    let sim = thing("");
    on_each_backend(|gpu| {
        let [small, large] = [[960, 540], [1920, 1080]].map(|size| {
            let mut view = first_frame(ViewSettings { size, ..SETTINGS }, &sim);
            let launched = view.list.world.factory_tick.wrapping_sub(5);
            let dot = Dot {
                along: [800; 2],
                across: [320, -160, 320, 160],
                launched,
                ticks: 12,
                rise: 0,
                colour: pack_colour(Vec3::Y, 16),
            };
            view.list.dots[0].push(dot);
            let picture =
                super::pixels::TestRenderer::new(gpu, view.settings, crate::render::Offscreen::FORMAT).render(&view);
            let lit = picture.find(|[r, g, _]| g > r + 90);
            let extent =
                lit.iter().copied().fold(Vec2::MIN, Vec2::max) - lit.iter().copied().fold(Vec2::MAX, Vec2::min) + 1.0;
            assert!(
                extent.x > extent.y * 3.0
                    && lit.iter().any(|it| it.distance(pixel_of(&view, Vec3::new(50.0, 20.0, 0.0))) < 2.0)
            );
            lit.len() as f32 / picture.pixels.len() as f32
        });
        assert!((0.7..1.4).contains(&(small / large)), "{small} {large}");
    });
}

#[test]
fn the_floor_is_darker_under_the_tug_but_not_under_the_studios_target() {
    let sim = studio("", "", &[]);
    on_each_backend(|gpu| {
        for quality in QUALITIES {
            let [with_tug, without] = [false, true].map(|is_studio| {
                let orbit = debug::Orbit { target: Vec3::ZERO, yaw: 0.0, pitch: 1.2, distance: 30.0 };
                let shot = Photographer::new(gpu, quality).shoot_with(&sim, |view| {
                    (view.camera.debug.orbit, view.camera.debug.studio) = (Some(orbit), is_studio);
                });
                shot.brightness([1.0, 0.0, 1.0]) as f32 / shot.brightness([5.5, 0.0, 5.5]) as f32
            });
            assert!(with_tug < 0.8 && without > with_tug + 0.2, "{quality:?}: {with_tug} {without}");
        }
    });
}

//! One case's result, for a person to read.

use super::cases::Case;
use serde_json::Value;

const CPU_STAGES: [&str; 11] =
    ["control", "stream", "economy", "transform", "collide", "react", "tick", "cull", "emit", "upload", "whole"];
const LOADS: [&str; 6] = ["entities", "towers_asleep", "bodies_awake", "particles", "buildings_working", "dots"];

pub fn of(case: &Case, result: &Value) -> String {
    let (rendered, saving) = (&result["rendered"], &result["saving_us"]);
    let loads =
        LOADS.iter().filter(|name| result["now"][name] != 0).map(|name| format!("{} {name}", result["now"][name]));
    let mut lines = vec![
        format!("{}: {} ticks; {}", case.name, result["ticks"], Vec::from_iter(loads).join(", ")),
        format!("  {:<22}{:>11}{:>11}{:>11}{:>11}", "microseconds", "mean", "p50", "p99", "worst"),
    ];
    let times = CPU_STAGES.map(|phase| (phase, &result["stage_us"][phase])).into_iter().chain([
        ("tick that autosaves", &saving["autosave"]),
        ("tick during a save", &saving["meanwhile"]),
        ("interface", &rendered["stage_us"]["interface"]),
        ("render", &rendered["stage_us"]["render"]),
        ("gpu", &rendered["stage_us"]["gpu"]),
        ("whole, rendered", &rendered["stage_us"]["whole"]),
        ("upload, in bytes", &result["upload_bytes"]),
    ]);
    for (name, samples) in times.filter(|(_, samples)| !samples.is_null()) {
        let columns = ["mean", "p50", "p99", "max"].map(|it| format!("{:>11.1}", samples[it].as_f64().unwrap_or(0.0)));
        lines.push(format!("  {name:<22}{}", columns.concat()));
    }
    let (memory, adapter) = (result["peak_memory_bytes"].as_u64(), rendered["adapter"].as_str());
    let (draws, triangles) = (&rendered["peak"]["world_draws"], &rendered["peak"]["triangles"]);
    lines.extend(memory.map(|bytes| format!("  peak memory {} MiB", bytes.div_ceil(1 << 20))));
    lines.extend(adapter.map(|adapter| format!("  {draws} draws and {triangles} triangles, on {adapter}")));
    lines.join("\n") + "\n\n"
}

//! Files of every released format version must open whole in this one. Never edit these fixtures: add new ones.

use std::fs;

use toebeats::chart;
use toebeats::json::{self, Value};

use crate::command_line::run;
use crate::kit::project;

#[test]
fn a_version_1_chart_loses_no_field_in_a_save() {
    let stored = fs::read(project("tests/fixtures/chart-1.json")).unwrap();
    let saved = chart::read(&stored).unwrap().chart.to_json();
    let (Ok(Value::Object(stored)), Ok(Value::Object(saved))) =
        (json::read(&stored), json::read(saved.as_bytes()))
    else {
        panic!("a chart is an object");
    };
    stored.iter().for_each(|member| assert!(saved.contains(member), "{member:?}"));
}

#[test]
fn version_1_replays_keep_their_reports() {
    let fixtures = project("tests/fixtures");
    for rules in ["stage", "precise"] {
        let (_, report, error) = run(&fixtures, &format!("score chart-1.json replay-1-{rules}.json"));
        let stored = fs::read_to_string(fixtures.join(format!("report-1-{rules}.json"))).unwrap();
        assert_eq!(report.trim(), stored.trim(), "{error}");
    }
}

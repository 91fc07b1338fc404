//! `mines review`.

use std::fs;

use serde_json::json;

use crate::run::{corpus, minefield};

/// The first click shows 1-1-2-1-1, and the second is a guess behind it.
const REPLAY: &str = "RawVF_Version: Rev5\nWidth: 5\nHeight: 4\nMines: 4\nBoard:\n*000*\n0*0*0\n00000\n00000\nEvents:\n\
    0.00 lc 1 4 (8 56)\n0.00 lr 1 4 (8 56)\n0.40 lc 3 1 (40 8)\n0.50 lr 3 1 (40 8)\n";

#[test]
fn a_review_gives_clicks_moments_and_a_summary() {
    let report = &minefield(&["mines", "review", "-", "--json"], REPLAY).json()[0];
    let [click] = &report["clicks"].as_array().unwrap()[..] else { panic!("{report}") };
    assert_eq!(json!([click["time_ms"], click["cell"], click["verdict"]]), json!([500, [2, 0], "needless"]));
    assert!((click["risk"].as_f64().unwrap() - 0.4).abs() < 1e-12);
    let moment = &report["moments"][0];
    assert_eq!(
        json!([moment["kind"], moment["safer"], moment["pattern"]]),
        json!(["guess", [2, 1], "1-2-1"])
    );
    assert_eq!(json!([report["summary"]["ending"], report["summary"]["mistakes"]]), json!(["unfinished", 1]));
    let text = minefield(&["mines", "review", "-"], REPLAY).stdout;
    assert!(text.ends_with("0.5 s  2,0     a needless guess at 40% risk: 2,1 was safe (1-2-1)\n"), "{text}");
}

#[test]
fn a_board_has_no_moves_to_review_and_the_other_inputs_still_run() {
    let folder = tempfile::tempdir().unwrap();
    let board = folder.path().join("board.txt");
    fs::write(&board, "*..\n...\n").unwrap();
    let ran = minefield(&["mines", "review", board.to_str().unwrap(), "-", "--json"], REPLAY);
    assert_eq!(ran.status, 1);
    assert!(ran.stderr.contains("board.txt: there are no moves to review"), "{}", ran.stderr);
    assert!(ran.json()[0]["error"].is_string() && ran.json()[1]["clicks"].is_array());
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs the reference data")]
fn real_replays_end_as_inspect_says() {
    let paths = fs::read_dir(corpus("mines/replays")).unwrap().map(|entry| entry.unwrap().path());
    let is_replay = |name: &String| [".avf", ".rmv", ".evf", ".rawvf"].iter().any(|end| name.ends_with(end));
    let names = Vec::from_iter(paths.map(|path| path.display().to_string()).filter(is_replay));
    assert!(names.len() > 20);
    for name in &names {
        let [review, game] = ["review", "inspect"]
            .map(|command| minefield(&["mines", command, name, "--json"], "").json().remove(0));
        assert_eq!(review["error"], game["error"]);
        assert_eq!(review["summary"]["ending"] == "won", game["won"] == true, "{name}");
    }
}

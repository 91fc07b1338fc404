//! `mines analyze`, `mines autoplay` and no-guess deals.

use std::fs;

use serde_json::json;

use crate::run::{corpus, minefield, words};

#[test]
fn analyze_gives_odds_and_the_next_move() {
    let ran = minefield(&["mines", "analyze", "-", "--json"], "3x3x2\n11H\nFHH\nHHH\n");
    let result = &ran.json()[0];
    let third = result["odds"][2][0].as_f64().unwrap();
    assert!((third - 1.0 / 3.0).abs() < 1e-15);
    assert_eq!(result["odds"], json!([[null, null, 0.0], [0.5, 0.5, 0.0], [third, third, third]]));
    assert_eq!([&result["exact"], &result["best"]], [&json!(true), &json!([2, 1])]);
    assert_eq!(result["reason"], "Open 2,1: the numbers at 1,0; 0,0 prove it safe.");
    assert_eq!(result["pattern"], "1-1+");
}

#[test]
fn analyze_prints_a_table_for_people() {
    let ran = minefield(&["mines", "analyze", "-"], "2x2x1\n11\nHH\n");
    let lines = Vec::from_iter(ran.stdout.lines());
    assert_eq!(lines[1..3], ["   .   .", "  50  50"]);
    assert!(lines[3].contains("best guess is 0,1") && lines[3].contains("50%"), "{}", lines[3]);
}

#[test]
fn a_bad_position_is_refused_and_the_others_still_run() {
    let folder = tempfile::tempdir().unwrap();
    let texts = ["3x2x2\nHH4\nHHH\n", "3x2x1\n2HH\nHHH\n", "2x2x1\n1H\n11\n"];
    let paths = [0, 1, 2].map(|n| folder.path().join(format!("{n}.mine")).display().to_string());
    paths.iter().zip(texts).for_each(|(path, text)| fs::write(path, text).unwrap());
    let ran = minefield(&["--json", "mines", "analyze", &paths[0], &paths[1], &paths[2]], "");
    let results = ran.json();
    for (result, words) in results.iter().zip([["0.mine", "2,0"], ["1.mine", "mine count"]]) {
        assert!(words.iter().all(|word| result["error"].as_str().unwrap().contains(word)), "{result}");
    }
    assert_eq!((ran.status, &results[2]["best"], &results[2]["odds"][0][1]), (1, &json!(null), &json!(1.0)));
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs MINEFIELD_CORPUS")]
fn odds_match_the_reference_positions() {
    let files = fs::read_dir(corpus("mines/positions")).unwrap().map(|entry| entry.unwrap().path());
    let files = Vec::from_iter(files.filter(|path| path.extension().unwrap() == "mine"));
    assert!(files.len() >= 30);
    for path in files {
        let result = &minefield(&["mines", "analyze", "--json", path.to_str().unwrap()], "").json()[0];
        let odds =
            Vec::from_iter(result["odds"].as_array().unwrap().iter().flat_map(|row| row.as_array().unwrap()));
        let expected = fs::read_to_string(path.with_extension("odds")).unwrap();
        assert_eq!((odds.len(), &result["exact"]), (expected.split_whitespace().count(), &json!(true)));
        for (ours, theirs) in odds.iter().zip(expected.split_whitespace()) {
            match theirs.parse::<f64>() {
                Ok(theirs) => assert!((ours.as_f64().unwrap() - theirs).abs() < 1e-9, "{path:?}"),
                Err(_) => assert!(ours.is_null(), "{path:?}"),
            }
        }
    }
}

#[test]
fn autoplay_scores_the_same_on_any_number_of_threads() {
    let score = |threads| {
        let line = format!(
            "mines autoplay --level intermediate --first-click safe --seed 1 --games 4000 --threads {threads} --json"
        );
        words(&line).json().remove(0)
    };
    let alone = score(1);
    assert_eq!(alone, score(3));
    // The best published rate is 78%, and the standard error of 4000 games is 0.65 points.
    let rate = alone["won"].as_f64().unwrap() / alone["games"].as_f64().unwrap();
    let [low, high] = [0, 1].map(|end| alone["interval"][end].as_f64().unwrap());
    assert!(
        (0.767..0.797).contains(&rate) && low < rate && rate < high && (high - low - 0.0255).abs() < 0.001,
        "{alone}"
    );
}

#[test]
fn autoplay_wins_every_no_guess_game() {
    let ran = words("mines autoplay --size 30x16 --mines 150 --first-click no-guess --seed 1 --games 30");
    assert!(ran.stdout.starts_with("Games won: 30 of 30"), "{}", ran.stdout);
}

#[test]
fn a_no_guess_batch_holds_the_deals_of_its_seeds() {
    let line = "mines generate --size 30x16 --mines 170 --first-click no-guess --json --seed";
    assert_eq!(words(&format!("{line} 5 --count 20")).json()[19], words(&format!("{line} 24")).json()[0]);
}

#[test]
fn a_field_too_dense_for_logic_is_refused_once() {
    for command in ["generate --count 1", "autoplay --games 50"] {
        let ran = words(&format!("mines {command} --size 9x9 --mines 75 --first-click no-guess"));
        assert_eq!((ran.status, ran.stdout.as_str(), ran.stderr.matches("too dense").count()), (1, "", 1));
    }
}

#[test]
fn a_field_two_cells_wide_is_dealt_or_refused_for_its_odd_mine() {
    for field in ["100x2 --mines 1", "1000x2 --mines 20"] {
        let ran = words(&format!("mines autoplay --size {field} --first-click no-guess --seed 1 --games 5"));
        assert!(ran.stdout.starts_with("Games won: 5 of 5"), "{}", ran.stderr);
    }
    let ran = words("mines generate --size 1000x2 --mines 21 --first-click no-guess");
    assert!(ran.status == 1 && ran.stderr.contains("try an even number"), "{}", ran.stderr);
}

#[test]
fn autoplay_refuses_bad_options() {
    for option in ["--games 0", "--threads 0", "--start 10,3"] {
        let ran = words(&format!("mines autoplay {option}"));
        assert!(ran.status == 2 && ran.stderr.contains(&option[..7]), "{}", ran.stderr);
    }
}

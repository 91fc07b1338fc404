//! Compiles `resources/languages/*.toml` into sorted tables, so that start-up parses nothing,
//! and gives the Windows program its icon, version and manifest.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

fn main() {
    let out = env::var("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(Path::new(&out).join("languages.rs"), languages()).expect("OUT_DIR is writable");
    // Tests of the reference data are reported as ignored where it is absent.
    println!("cargo::rustc-check-cfg=cfg(corpus)");
    println!("cargo::rerun-if-env-changed=MINEFIELD_CORPUS");
    if env::var_os("MINEFIELD_CORPUS").is_some() {
        println!("cargo::rustc-cfg=corpus");
    }
    if env::var("CARGO_CFG_TARGET_OS").as_deref() == Ok("windows") {
        windows_resources();
        link_fltk_images();
    }
}

/// MinGW's linker wants all that fltk-sys mentions, though we never call it. FLTK builds these in any case.
fn link_fltk_images() {
    if env::var_os("CARGO_FEATURE_WINDOW").is_some()
        && env::var("CARGO_CFG_TARGET_ENV").as_deref() == Ok("gnu")
    {
        for library in ["fltk_images", "fltk_png", "fltk_jpeg", "fltk_z", "fltk", "msvcrt"] {
            println!("cargo::rustc-link-arg=-l{library}");
        }
    }
}

fn windows_resources() {
    let icon = "resources/packaging/icons/minefield.ico";
    let manifest = "resources/packaging/windows/minefield.manifest";
    println!("cargo::rerun-if-changed={icon}");
    println!("cargo::rerun-if-changed={manifest}");
    winresource::WindowsResource::new()
        .set_icon(icon)
        .set_manifest(&fs::read_to_string(manifest).expect("the manifest exists"))
        .set("ProductName", "Minefield")
        .set("FileDescription", "Minefield")
        .set("OriginalFilename", "minefield.exe")
        .set("LegalCopyright", "The Minefield developers, under the MIT licence")
        .compile()
        .expect("a resource compiler is installed");
}

fn languages() -> String {
    println!("cargo::rerun-if-changed=resources/languages");
    let mut sources = BTreeMap::<String, String>::new();
    for entry in fs::read_dir("resources/languages").expect("the languages folder exists") {
        let path = entry.expect("the languages folder can be listed").path();
        if let (Some(code), Some("toml")) = (path.file_stem(), path.extension().and_then(|end| end.to_str()))
        {
            let source = fs::read_to_string(&path).expect("a language file is UTF-8");
            sources.insert(code.to_string_lossy().into_owned(), source);
        }
    }

    let mut code = String::from("&[");
    for (name, source) in sources {
        let mut table: toml::Table = source.parse().unwrap_or_else(|error| panic!("{name}.toml: {error}"));
        write!(code, "Language {{ code: {name:?}, plurals: &[").unwrap();
        let plurals = table.remove("plurals");
        for (form, rule) in plurals.iter().filter_map(toml::Value::as_table).flatten() {
            let list = |key| rule.get(key).map_or("[]".to_owned(), numbers);
            let (is, ends, unless) = (list("is"), list("last-digit"), list("unless-last-two"));
            write!(
                code,
                "Plural {{ form: {form:?}, is: &{is}, last_digit: &{ends}, unless_last_two: &{unless} }},"
            )
            .unwrap();
        }
        let mut texts = BTreeMap::new();
        flatten("", &table, &mut texts);
        write!(code, "], texts: &{:?} }},", Vec::from_iter(texts)).unwrap();
    }
    code + "]"
}

fn numbers(list: &toml::Value) -> String {
    let list = list.as_array().expect("a plural rule lists numbers");
    format!("{:?}", Vec::from_iter(list.iter().filter_map(toml::Value::as_integer)))
}

fn flatten(prefix: &str, table: &toml::Table, texts: &mut BTreeMap<String, String>) {
    for (key, value) in table {
        match value {
            toml::Value::Table(inner) => flatten(&format!("{prefix}{key}."), inner, texts),
            toml::Value::String(text) => drop(texts.insert(format!("{prefix}{key}"), text.clone())),
            _ => panic!("{prefix}{key} is neither a text nor a table"),
        }
    }
}

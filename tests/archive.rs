//! What `scripts/gather.sh` puts in a release archive is complete in itself.
#![cfg(target_os = "linux")]

mod common;

use std::path::Path;
use std::process::Command;

use common::{BINARY, Sandbox};

#[test]
fn every_link_and_every_manual_page_that_is_named_is_there() {
    let sandbox = Sandbox::new();
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("scripts/gather.sh");
    assert!(
        Command::new("bash")
            .arg(script)
            .arg(BINARY)
            .arg(sandbox.path("it"))
            .status()
            .unwrap()
            .success()
    );
    let mut named = Vec::new();
    for page in ["it", "it/docs"].iter().flat_map(|folder| sandbox.files_in(folder)) {
        if page.extension().is_some_and(|its| its == "md") {
            let text = std::fs::read_to_string(&page).unwrap();
            let links = text.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
            let links = links.filter(|link| !link.is_empty() && !link.contains("://"));
            named.extend(links.map(|link| page.with_file_name(link)));
        }
    }
    let manual = sandbox.read("it/man/galactic-conquest.1").replace('\\', "");
    let commands = manual.lines().filter_map(|line| line.strip_suffix("(1)"));
    named.extend(commands.map(|name| sandbox.path(&format!("it/man/{name}.1"))));
    assert!(named.iter().any(|it| it.ends_with("galactic-conquest-edit.1")));
    named.retain(|path| !path.exists());
    assert!(named.is_empty(), "{named:#?}");
}

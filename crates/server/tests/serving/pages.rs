//! What is served over plain HTTP.

use std::fs;

use ironwake_server::Server;

use crate::rig::Rig;

#[test]
fn only_the_web_folder_is_served() {
    let mut rig = Rig::stopped();
    let web = rig.folder.path().join("web");
    fs::create_dir_all(web.join("app")).unwrap();
    for (name, text) in
        [("index.html", "the page"), ("app/main.js", "the script"), ("../own", "private")]
    {
        fs::write(web.join(name), text).unwrap();
    }
    rig.config.web = Some(web);
    rig.restart();
    assert!(rig.get("/").ends_with("the page") && rig.get("/health").starts_with("HTTP/1.1 200"));
    assert!(rig.get("/app/main.js").contains("content-type: text/javascript"));
    let absolute = format!("/{}", rig.folder.path().join("own").display());
    for path in [
        "/../own",
        "/%2e%2e/own",
        "/app/..%2f..%2fown",
        "/../server/battles.sqlite",
        "/app/",
        &absolute,
    ] {
        assert!(rig.get(path).starts_with("HTTP/1.1 404"), "{path}");
    }
    assert!(rig.get("/play").contains("takes a WebSocket"));
}

#[test]
fn a_web_folder_has_a_page_and_no_database() {
    let mut rig = Rig::stopped();
    rig.config.web = Some(rig.folder.path().into());
    let refusal = || Server::start(rig.config.clone()).err().unwrap().to_string();
    assert!(refusal().contains("no index.html"));
    fs::write(rig.folder.path().join("index.html"), "").unwrap();
    assert!(refusal().contains("database is inside"));
}

#[test]
fn with_no_web_folder_the_page_says_how_to_join() {
    assert!(Rig::new().get("/").contains("desktop game"));
}

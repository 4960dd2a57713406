//! Which files make up the page, and the form in which they are sent. `build.rs` and `cargo xtask site` both include this.

use std::path::Path;
use std::{fs, io};

/// The path of each file that a browser can ask for, from the folder `web`, in order.
pub fn files(web: &Path) -> io::Result<Vec<String>> {
    let mut files = Vec::new();
    let mut folders = vec![String::new()];
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(web.join(&folder))? {
            let path = folder.clone() + &entry?.file_name().to_string_lossy();
            let is_catalogue = folder == "text/" && path.ends_with(".json");
            if web.join(&path).is_dir() {
                folders.push(path + "/");
            } else if is_catalogue || [".js", ".css", ".svg", ".png"].iter().any(|ending| path.ends_with(ending)) {
                files.push(path);
            }
        }
    }
    files.sort();
    Ok(files)
}

/// `index.html`, with the codes of the catalogues and a link to each style sheet filled in.
pub fn page(web: &Path) -> io::Result<String> {
    let files = files(web)?;
    let codes: Vec<&str> = files.iter().filter_map(|path| path.strip_prefix("text/")?.strip_suffix(".json")).collect();
    let mut sheets: Vec<&String> = files.iter().filter(|path| path.ends_with(".css")).collect();
    // A screen's rules come after the shared ones, which they may overrule.
    sheets.sort_by_key(|path| (path.starts_with("screens/"), !path.starts_with("ui/")));
    let links: Vec<String> =
        sheets.iter().map(|path| format!(r#"<link rel="stylesheet" href="/web/{path}" />"#)).collect();
    let page = fs::read_to_string(web.join("index.html"))?;
    Ok(page.replace("{languages}", &codes.join(" ")).replace("<!-- {style sheets} -->", &links.join("\n    ")))
}

/// A text without its indents and the lines that are only comments, since a first visit has to fetch it.
pub fn without_comments(script: &str) -> String {
    let mut code = String::new();
    let mut is_in_comment = false;
    for line in script.lines() {
        let text = line.trim();
        is_in_comment |= text == "/**";
        let is_whole_comment = text.starts_with("/*") && text.find("*/") == Some(text.len() - 2);
        if !(is_in_comment || is_whole_comment || text.starts_with("//") || text.is_empty()) {
            code += text;
            code += "\n";
        }
        is_in_comment &= text != "*/";
    }
    code
}

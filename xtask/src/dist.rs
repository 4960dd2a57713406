//! The files of a release: an archive for each system, Debian packages, Python's wheels, the site, the source, and their checksums.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::generated::{put, repository};
use crate::site;
use crate::toolchain::{host, require_target};

/// The oldest glibc that Rust runs on, from 2012.
const GLIBC: &str = "2.17";
/// Each target, with Debian's name for its processor if it gets a package.
const TARGETS: [(&str, Option<&str>); 5] = [
    ("x86_64-unknown-linux-gnu", Some("amd64")),
    ("aarch64-unknown-linux-gnu", Some("arm64")),
    ("x86_64-pc-windows-gnu", None),
    ("aarch64-apple-darwin", None),
    ("x86_64-apple-darwin", None),
];
/// The name that asks for the site.
const SITE: &str = "site";
/// The name that asks for a wheel of the Python package beside each program, or for this machine if there is none.
const WHEELS: &str = "wheels";
/// The name that asks for the source code, which the licences of some word lists want beside the programs.
const SOURCE: &str = "source";

/// A file to ship.
struct Shipped {
    in_archive: &'static str,
    /// Under `/usr`, if a Debian package has it.
    in_package: Option<&'static str>,
    content: Vec<u8>,
}

/// What all the files of a release share.
struct Release {
    folder: PathBuf,
    /// Where the files are laid out before they are packed.
    scratch: PathBuf,
    version: String,
    extras: Vec<Shipped>,
}

/// Writes the files for some targets, or else for all that this machine can build.
pub fn write(folder: &Path, named: &[&str]) -> Result<()> {
    let all: Vec<&str> = TARGETS.iter().map(|&(target, _)| target).chain([WHEELS, SITE, SOURCE]).collect();
    if let Some(unknown) = named.iter().find(|name| !all.contains(name)) {
        bail!("there is no target {unknown}; choose from {}", all.join(", "));
    }
    let is_possible = |name: &&str| check(name).inspect_err(|why| eprintln!("note: {name} is left out: {why}")).is_ok();
    let names: Vec<&str> =
        if named.is_empty() { all.into_iter().filter(is_possible).collect() } else { named.to_vec() };

    let release = Release::new(folder)?;
    let mut files = Vec::new();
    for &name in &names {
        match name {
            WHEELS => files.extend(release.wheels(&names)?),
            SITE => files.push(release.site()?),
            SOURCE => files.push(release.source()?),
            target => files.extend(release.program(target)?),
        }
    }
    let sums = run(Command::new("shasum").args(["-a", "256"]).args(&files).current_dir(folder))?;
    fs::write(folder.join("SHA256SUMS"), sums)?;
    eprintln!("Wrote {} and SHA256SUMS to {}.", files.join(", "), folder.display());
    Ok(())
}

/// Fails if this machine cannot build a target.
fn check(name: &str) -> Result<()> {
    ensure!(!name.contains("apple") || cfg!(target_os = "macos"), "it needs Apple's libraries, so build it on a Mac");
    match name {
        SOURCE => Ok(()),
        WHEELS => run(Command::new("maturin").arg("--version")).map(drop),
        SITE => require_target(site::TARGET),
        target => require_target(target),
    }
}

/// Runs a command, and gives what it printed.
fn run(command: &mut Command) -> Result<Vec<u8>> {
    let name = command.get_program().to_string_lossy().into_owned();
    let output = command.stderr(Stdio::inherit()).output().with_context(|| format!("cannot run {name}; install it"))?;
    ensure!(output.status.success(), "{name} failed; its messages are above");
    Ok(output.stdout)
}

/// Where Cargo builds.
fn build_folder() -> PathBuf {
    repository().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

/// Builds the program for a target, and gives its path.
fn build(target: &str) -> Result<PathBuf> {
    // Zig has the C compiler and the system libraries for every target but Apple's.
    let (task, target_with_version) = match target {
        _ if target.contains("apple") => ("build", target.into()),
        _ if target.contains("linux") => ("zigbuild", format!("{target}.{GLIBC}")),
        _ => ("zigbuild", target.into()),
    };
    let arguments = [task, "--profile=dist", "--locked", "--target", &target_with_version];
    run(Command::new("cargo").args(arguments).current_dir(repository()))
        .with_context(|| format!("{target} did not build; docs/installing.md lists what it needs"))?;
    Ok(build_folder().join(target).join(if target.contains("windows") { "dist/boggle.exe" } else { "dist/boggle" }))
}

/// Some bytes, gzipped.
fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::best());
    packer.write_all(bytes)?;
    Ok(packer.finish()?)
}

impl Release {
    /// Builds the program for this machine, and has it print its notices, its man page and its completions.
    fn new(folder: &Path) -> Result<Self> {
        fs::create_dir_all(folder)
            .with_context(|| format!("{} cannot be made; name another folder", folder.display()))?;
        let (program, scratch) = (build(&host()?)?, build_folder().join("dist-scratch"));
        if scratch.exists() {
            fs::remove_dir_all(&scratch)?;
        }
        let print = |arguments: &str| run(Command::new(&program).args(arguments.split(' ')));
        let read = |name: &str| fs::read(repository().join("packaging").join(name));
        let extras = [
            ("README.txt", Some("share/doc/boggle/README"), read("README.txt")?),
            ("NOTICES.txt", Some("share/doc/boggle/copyright"), print("credits")?),
            ("boggle.1", Some("share/man/man1/boggle.1.gz"), print("man")?),
            ("completions/boggle.bash", Some("share/bash-completion/completions/boggle"), print("completions bash")?),
            (
                "completions/boggle.fish",
                Some("share/fish/vendor_completions.d/boggle.fish"),
                print("completions fish")?,
            ),
            ("completions/_boggle", Some("share/zsh/vendor-completions/_boggle"), print("completions zsh")?),
            ("completions/boggle.ps1", None, print("completions powershell")?),
            ("hosting/boggle.service", Some("share/doc/boggle/hosting/boggle.service"), read("boggle.service")?),
            ("hosting/Caddyfile", Some("share/doc/boggle/hosting/Caddyfile"), read("Caddyfile")?),
        ];
        let extras = extras.map(|(in_archive, in_package, content)| Shipped { in_archive, in_package, content }).into();
        let version = String::from_utf8(print("--version")?)?.trim().trim_start_matches("boggle ").into();
        Ok(Self { folder: folder.canonicalize()?, scratch, version, extras })
    }

    /// Writes the archive of a target, and its package if it has one. It gives their names.
    fn program(&self, target: &str) -> Result<Vec<String>> {
        let (program, name) = (build(target)?, format!("boggle-{}-{target}", self.version));
        let root = self.scratch.join(&name);
        self.extras.iter().try_for_each(|file| put(&root.join(file.in_archive), &file.content))?;
        fs::copy(&program, root.join(program.file_name().unwrap_or_default()))?;
        let archive = if target.contains("windows") { self.zip(&name) } else { self.tar(&name) };
        let processor = TARGETS.iter().find(|&&(known, _)| known == target).and_then(|&(_, processor)| processor);
        [archive].into_iter().chain(processor.map(|processor| self.package(&program, processor))).collect()
    }

    /// Writes the wheel of each target among some names, and gives the names of the files.
    fn wheels(&self, names: &[&str]) -> Result<Vec<String>> {
        let mut targets: Vec<String> =
            TARGETS.iter().filter(|(target, _)| names.contains(target)).map(|&(target, _)| target.into()).collect();
        if targets.is_empty() {
            targets.push(host()?);
        }
        let built = self.scratch.join(WHEELS);
        for target in targets {
            let mut maturin = Command::new("maturin");
            maturin.args(["build", "--release", "--target", &target, "--out"]).arg(&built);
            if !target.contains("apple") {
                maturin.arg("--zig");
            }
            if target.contains("linux") {
                maturin.args(["--compatibility", &format!("manylinux_{}", GLIBC.replace('.', "_"))]);
            }
            run(maturin.current_dir(repository().join("python")).env("CARGO_TARGET_DIR", build_folder()))?;
        }
        let mut files = Vec::new();
        for wheel in fs::read_dir(built)? {
            let wheel = wheel?;
            fs::copy(wheel.path(), self.folder.join(wheel.file_name()))?;
            files.push(wheel.file_name().to_string_lossy().into_owned());
        }
        Ok(files)
    }

    /// Writes the site's archive, and gives its name.
    fn site(&self) -> Result<String> {
        let name = format!("boggle-{}-site", self.version);
        site::write(&self.scratch.join(&name), None).and_then(|()| self.zip(&name))
    }

    /// Packs a folder of the scratch as a `.tar.gz`, and gives the file's name.
    fn tar(&self, name: &str) -> Result<String> {
        let (mut archive, file) = (tar::Builder::new(Vec::new()), format!("{name}.tar.gz"));
        archive.mode(tar::HeaderMode::Deterministic);
        archive.append_dir_all(name, self.scratch.join(name))?;
        put(&self.folder.join(&file), &gzip(&archive.into_inner()?)?).map(|()| file)
    }

    /// The same as a `.zip`.
    fn zip(&self, name: &str) -> Result<String> {
        // `zip` adds to a file that exists, so it starts in the scratch.
        let file = format!("{name}.zip");
        run(Command::new("zip").args(["-qrX9", &file, name]).current_dir(&self.scratch))?;
        put(&self.folder.join(&file), &fs::read(self.scratch.join(&file))?).map(|()| file)
    }

    /// Writes a Debian package, and gives its name.
    fn package(&self, program: &Path, processor: &str) -> Result<String> {
        let (root, file) = (self.scratch.join(processor), format!("boggle_{}_{processor}.deb", self.version));
        for (path, content) in self.extras.iter().filter_map(|file| Some((file.in_package?, &file.content))) {
            put(&root.join("usr").join(path), &if path.ends_with(".gz") { gzip(content)? } else { content.clone() })?;
        }
        fs::create_dir(root.join("usr/bin")).and_then(|()| fs::copy(program, root.join("usr/bin/boggle")))?;
        let rest = fs::read_to_string(repository().join("packaging/control"))?;
        let control = format!("Version: {}\nArchitecture: {processor}\nDepends: libc6 (>= {GLIBC})\n", self.version);
        put(&root.join("DEBIAN/control"), format!("Package: boggle\n{control}{rest}").as_bytes())?;
        // Older versions of dpkg cannot read the zstd that Ubuntu packs with.
        let mut dpkg = Command::new("dpkg-deb");
        run(dpkg.args(["--root-owner-group", "-Zxz", "--build"]).arg(root).arg(self.folder.join(&file))).map(|_| file)
    }

    /// Packs the source code as it was last committed, and gives the file's name.
    fn source(&self) -> Result<String> {
        let name = format!("boggle-{}-source", self.version);
        let archive = ["archive", "--format=tar", &format!("--prefix={name}/"), "HEAD"];
        let file = format!("{name}.tar.gz");
        put(&self.folder.join(&file), &gzip(&run(Command::new("git").args(archive).current_dir(repository()))?)?)?;
        Ok(file)
    }
}

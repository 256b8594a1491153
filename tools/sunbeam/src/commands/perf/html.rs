//! The report as one page that needs no other file.

use super::code::{HotCode, Line, Listing};
use super::flame::{self, Frame};
use super::report::{PHASES, Report, percent};
use super::table::{self, Row, Section};
use indicatif::HumanCount;
use std::fmt::{self, Display, Write};

/// Frames under this percentage would be too thin to see.
const THINNEST_FRAME: f64 = 0.05;
/// A longer stretch of code that never ran is left out.
const COLD_LINES_SHOWN: usize = 3;

/// Whatever comes from the program goes into the page through this.
struct Text<'a>(&'a str);

impl Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.chars().try_for_each(|character| match character {
            '<' | '>' | '&' | '"' | '\'' => write!(f, "&#{};", u32::from(character)),
            _ => f.write_char(character),
        })
    }
}

pub fn page(report: &Report, hot: &HotCode) -> String {
    let mut page = String::new();
    write_page(&mut page, report, hot).expect("a string has room");
    page
}

fn write_page(out: &mut String, report: &Report, hot: &HotCode) -> fmt::Result {
    let (expression, unit) = (Text(report.expression.trim()), report.unit());
    writeln!(out, "<!doctype html>\n<html lang=en>\n<meta charset=utf-8>")?;
    writeln!(
        out,
        "<meta name=viewport content='width=device-width'>\n<title>sunbeam perf: {expression}</title>"
    )?;
    writeln!(out, "<style>\n{}</style>", include_str!("page.css"))?;
    writeln!(out, "<h1>{expression}</h1>\n<p class=note>{}</p>", Text(&report.provenance()))?;
    write!(out, "<p class=headline><b>{}</b> instructions", HumanCount(report.instructions))?;
    if let Some(cycles) = report.cycles {
        let pace = cycles as f64 / report.instructions.max(1) as f64;
        write!(out, " <b>{}</b> cycles <b>{pace:.2}</b> CPI", HumanCount(cycles))?;
    }
    writeln!(out, "</p>\n<div class=columns>")?;
    bar(out, "Phases", &PHASES.map(|phase| (phase, report.phase(phase, unit))))?;
    bar(out, "Stalls", &stall_shares(report))?;

    writeln!(
        out,
        "</div>\n<h2>Erlang functions <span class=note>by {unit}, sampled. Click one to zoom.</span></h2>"
    )?;
    let root = flame::tree(report);
    write!(out, "<div id=flame>")?;
    frame(out, "all", &root, root.count, unit)?;
    writeln!(out, "</div>")?;

    writeln!(out, "<h2>SPARC code <span class=note>with each instruction's executions</span></h2>")?;
    for (rank, listing) in hot.listings.iter().enumerate() {
        annotated(out, listing, hot.instructions, rank == 0)?;
    }
    if hot.listings.is_empty() {
        writeln!(out, "<p class=note>No native code ran.</p>")?;
    }

    writeln!(out, "<div class=columns>")?;
    let ranked = hot.functions.iter().map(|(name, count)| Row {
        count: *count,
        name: name.clone(),
        remark: format!("{:.1}%", percent(*count, hot.instructions)),
    });
    let ranked = Section { title: "Instructions by function, the kernel's too", rows: ranked.collect() };
    table::sections(report).skip(1).chain([ranked]).try_for_each(|section| figures(out, &section))?;
    writeln!(out, "</div>\n<p class=note>{}</p>", Text(&table::notes(report).join(" ")))?;
    writeln!(out, "<script>\n{}</script>", include_str!("page.js"))
}

/// Parts that do not overlap, and add up to the cycles.
fn stall_shares(report: &Report) -> Vec<(&str, u64)> {
    let behind_stores = report.count("load_use_raw_stalls").unwrap_or(0);
    let mut shares = Vec::from_iter(report.stalls().map(|(event, count)| {
        let name = event.trim_end_matches("_stalls");
        (name, count.saturating_sub(if name == "load_use" { behind_stores } else { 0 }))
    }));
    if let Some(cycles) = report.cycles.filter(|_| !shares.is_empty()) {
        shares
            .insert(0, ("none of these", cycles.saturating_sub(shares.iter().map(|(_, count)| count).sum())));
    }
    shares
}

fn bar(out: &mut String, title: &str, parts: &[(&str, u64)]) -> fmt::Result {
    let total = parts.iter().map(|(_, count)| count).sum();
    if total == 0 {
        return Ok(());
    }
    let (mut bar, mut legend) = (String::new(), String::new());
    for (colour, &(name, count)) in parts.iter().enumerate().filter(|(_, (_, count))| *count > 0) {
        let (name, share) = (Text(name), percent(count, total));
        write!(bar, "<i class=c{colour} style='width:{share:.2}%' title='{name}'></i>")?;
        write!(legend, "<li><i class=c{colour}></i>{name} <b>{share:.1}%</b>")?;
    }
    writeln!(
        out,
        "<section><h2>{title}</h2><div class=bar>{bar}</div><ul class=legend>{legend}</ul></section>"
    )
}

/// A stack holds no function twice, and the guest limits its depth.
fn frame(out: &mut String, name: &str, own: &Frame, total: u64, unit: &str) -> fmt::Result {
    // A module keeps its colour.
    let module = name.split(':').next().unwrap_or(name);
    let hue = if module == name {
        210
    } else {
        module.bytes().fold(0, |hue, byte| (hue * 7 + u32::from(byte)) % 50)
    };
    let (name, count, share) = (Text(name), HumanCount(own.count), percent(own.count, total));
    write!(
        out,
        "<button style='--hue:{hue}' title='{name}: {count} {unit}, {share:.1}%'>{name}</button><ul>"
    )?;
    for (name, callee) in
        own.callees.iter().filter(|(_, callee)| percent(callee.count, total) >= THINNEST_FRAME)
    {
        write!(out, "<li style='width:{:.3}%'>", percent(callee.count, own.count))?;
        frame(out, name, callee, total, unit)?;
        write!(out, "</li>")?;
    }
    write!(out, "</ul>")
}

fn annotated(out: &mut String, listing: &Listing, total: u64, is_open: bool) -> fmt::Result {
    let (name, share) = (Text(&listing.function), percent(listing.instructions, total));
    write!(out, "<details{}><summary>{name}", if is_open { " open" } else { "" })?;
    writeln!(out, " <span class=note>{share:.1}% of instructions</span></summary><table class=code>")?;
    let most = listing.lines.iter().map(|line| line.executions).max().unwrap_or(0);
    for stretch in listing.lines.chunk_by(|a, b| (a.executions == 0) == (b.executions == 0)) {
        if stretch[0].executions == 0 && stretch.len() > COLD_LINES_SHOWN {
            writeln!(out, "<tr class=note><td><td><td><td>({} that never ran)", stretch.len())?;
            continue;
        }
        for Line { address, label, text, executions } in stretch {
            let label = label.map(|label| format!("{label}:")).unwrap_or_default();
            write!(
                out,
                "<tr><td class=heat style='--heat:{:.0}%'>{}",
                percent(*executions, most),
                HumanCount(*executions)
            )?;
            writeln!(out, "<td class=note>{address:x}<td>{label}<td>{}", Text(text))?;
        }
    }
    writeln!(out, "</table></details>")
}

fn figures(out: &mut String, section: &Section) -> fmt::Result {
    writeln!(out, "<section><h2>{}</h2><table>", Text(section.title))?;
    for Row { count, name, remark } in &section.rows {
        writeln!(
            out,
            "<tr><td>{}<td class=name>{}<td class=remark>{}",
            HumanCount(*count),
            Text(name),
            Text(remark)
        )?;
    }
    writeln!(out, "</table></section>")
}

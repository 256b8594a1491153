//! The report as one page that needs no other file.

use super::code::{HotCode, Line, Listing};
use super::flame::{self, Frame};
use super::report::{PHASES, Report, percent};
use super::table::{self, Row, Section};
use crate::machine::observation::Costs;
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

    writeln!(
        out,
        "<h2>SPARC code <span class=note>generated and the kernel's, with what each instruction cost</span></h2>"
    )?;
    functions(out, hot)?;
    for (rank, listing) in hot.listings.iter().enumerate() {
        annotated(out, listing, &hot.total, rank == 0)?;
    }
    writeln!(out, "<div class=columns>")?;
    table::sections(report).skip(1).try_for_each(|section| figures(out, &section))?;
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

/// Only the model's observer knows more than executions.
fn columns(total: &Costs) -> &'static [&'static str] {
    &["executions", "cycles", "I-misses", "D-misses", "mispredicted"][..if total.cycles > 0 { 5 } else { 1 }]
}

fn heading(out: &mut String, total: &Costs) -> fmt::Result {
    write!(out, "<table class=code><tr class=note>")?;
    columns(total).iter().try_for_each(|title| write!(out, "<th>{title}"))
}

/// Starts a row. The bar in it shows its weight beside `most`.
fn cells(out: &mut String, costs: &Costs, total: &Costs, most: u64) -> fmt::Result {
    let Costs { executions, cycles, ic_misses, dc_misses, mispredictions } = *costs;
    let (counts, shown) = ([executions, cycles, ic_misses, dc_misses, mispredictions], columns(total).len());
    write!(out, "<tr>")?;
    for (column, &count) in counts[..shown].iter().enumerate() {
        let heat = if column == (shown - 1).min(1) { percent(costs.weight(total), most) } else { 0.0 };
        let text = if count == 0 { String::new() } else { HumanCount(count).to_string() };
        if heat >= 0.5 {
            write!(out, "<td class='n heat' style='--heat:{heat:.0}%'>{text}")
        } else {
            write!(out, "<td class=n>{text}")
        }?;
    }
    Ok(())
}

fn functions(out: &mut String, hot: &HotCode) -> fmt::Result {
    heading(out, &hot.total)?;
    for (name, costs) in &hot.functions {
        cells(out, costs, &hot.total, hot.functions[0].1.weight(&hot.total))?;
        writeln!(out, "<td>{}", Text(name))?;
    }
    writeln!(out, "</table>")
}

fn annotated(out: &mut String, listing: &Listing, total: &Costs, is_open: bool) -> fmt::Result {
    let (name, share) = (Text(&listing.function), percent(listing.costs.weight(total), total.weight(total)));
    let kind = if listing.is_generated { "generated" } else { "kernel" };
    write!(out, "<details{}><summary>{name}", if is_open { " open" } else { "" })?;
    writeln!(out, " <span class=note>{kind}, {share:.1}%</span></summary>")?;
    heading(out, total)?;
    let most = listing.lines.iter().map(|line| line.costs.weight(total)).max().unwrap_or(0);
    for stretch in listing.lines.chunk_by(|a, b| (a.costs.executions == 0) == (b.costs.executions == 0)) {
        if stretch[0].costs.executions == 0 && stretch.len() > COLD_LINES_SHOWN {
            let before = columns(total).len() + 2;
            writeln!(out, "<tr class=note><td colspan={before}><td>({} that never ran)", stretch.len())?;
            continue;
        }
        for Line { address, label, text, costs } in stretch {
            cells(out, costs, total, most)?;
            let label = label.map(|label| format!("{label}:")).unwrap_or_default();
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

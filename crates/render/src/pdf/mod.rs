//! Pages as PDF, with text that can be selected and the fonts that it needs.

mod images;
mod navigation;
mod objects;
mod painter;
mod subset;
#[cfg(test)]
mod tests;

use crate::error::Error;
use crate::imprint::Imprint;
use crate::page::Page;
use crate::typeset::Typesetter;
use objects::Objects;
use painter::{Resources, font_name};
use pdf_writer::types::PageMode;
use pdf_writer::{Finish, Name, Rect, Ref, TextStr};
use tokeru_core::Meter;

pub(crate) fn write(
    pages: &[Page],
    imprint: &Imprint,
    typesetter: &mut Typesetter,
    meter: &Meter,
    progress: &mut dyn FnMut(usize),
) -> Result<Vec<u8>, Error> {
    let mut objects = Objects::new();
    let tree = objects.reserve();
    let resources = objects.reserve();
    let kids = Vec::from_iter(pages.iter().map(|_| objects.reserve()));
    let mut used = Resources::default();
    let mut bookmarks = Vec::new();
    for (index, page) in pages.iter().enumerate() {
        if !page.has_size() {
            return Err(Error::no_size());
        }
        let (paper, trim) = boxes(page, index, imprint);
        let corner = (trim.x1, trim.y2);
        let drawn = painter::draw(page, corner, typesetter, &mut used, meter)?;
        meter.hold(objects.pdf.len() + drawn.len())?;
        let contents = objects.stream(&drawn, |_| {});
        let links = Vec::from_iter(page.links.iter().filter_map(|link| {
            let target = *kids.get(link.page)?;
            Some(navigation::link(&mut objects, link, corner, target))
        }));
        let mut sheet = objects.pdf.page(kids[index]);
        sheet.parent(tree).contents(contents);
        sheet.media_box(paper).bleed_box(paper).trim_box(trim);
        sheet.pair(Name(b"Resources"), resources);
        if !links.is_empty() {
            sheet.annotations(links);
        }
        bookmarks.extend(page.bookmarks.iter().map(|mark| (mark, kids[index])));
        progress(index + 1);
    }
    embed(&mut objects, resources, used, typesetter)?;
    objects.pdf.pages(tree).count(kids.len() as i32).kids(kids);
    let outline = navigation::outline(&mut objects, &bookmarks);
    describe(&mut objects, imprint, tree, outline);
    Ok(objects.pdf.finish())
}

/// The paper of a page, and the part of it that is left after trimming.
fn boxes(page: &Page, index: usize, imprint: &Imprint) -> (Rect, Rect) {
    let (width, height) = page.size;
    let bleed = imprint.bleed;
    let spine = if imprint.bleeds_at_spine { bleed } else { 0.0 };
    let is_recto = index.is_multiple_of(2);
    let left = if is_recto { spine } else { bleed };
    let paper = Rect::new(0.0, 0.0, width + bleed + spine, height + 2.0 * bleed);
    (paper, Rect::new(left, bleed, left + width, bleed + height))
}

/// Writes the fonts and the pictures, and the dictionary that all pages share.
fn embed(
    objects: &mut Objects,
    resources: Ref,
    used: Resources,
    typesetter: &Typesetter,
) -> Result<(), Error> {
    let mut entries = Vec::new();
    for (&font, subset) in &used.subsets {
        entries.push((font_name(font), subset.embed(objects, typesetter, font)?));
    }
    let fonts = objects.dictionary(&entries);
    let mut entries = Vec::new();
    for (name, (bitmap, inks)) in used.bitmaps {
        entries.push((name, images::embed(objects, &bitmap, inks)));
    }
    let pictures = objects.dictionary(&entries);
    objects
        .pdf
        .indirect(resources)
        .dict()
        .pair(Name(b"Font"), fonts)
        .pair(Name(b"XObject"), pictures);
    Ok(())
}

/// Writes the catalog and the properties. They have no date, so that a book's bytes never vary.
fn describe(objects: &mut Objects, imprint: &Imprint, tree: Ref, outline: Option<Ref>) {
    let id = objects.reserve();
    let mut catalog = objects.pdf.catalog(id);
    catalog.pages(tree);
    if let Some(outline) = outline {
        catalog.outlines(outline).page_mode(PageMode::UseOutlines);
    }
    if let Some(language) = imprint.language {
        catalog.lang(TextStr(language.code()));
    }
    catalog.finish();

    let id = objects.reserve();
    let mut properties = objects.pdf.document_info(id);
    properties.producer(TextStr("Tokeru"));
    if let Some(title) = &imprint.title {
        properties.title(TextStr(title));
    }
    if let Some(author) = &imprint.author {
        properties.author(TextStr(author));
    }
}

//! Bookmarks and links.

use super::objects::Objects;
use crate::page::{Bookmark, Link};
use pdf_writer::types::AnnotationType;
use pdf_writer::{Name, Rect, Ref, TextStr};

/// Writes a link whose page has its top left corner at `(left, top)` on the paper.
pub(super) fn link(objects: &mut Objects, link: &Link, (left, top): (f32, f32), to: Ref) -> Ref {
    let id = objects.reserve();
    let area = Rect::new(
        left + link.area.left,
        top - link.area.bottom,
        left + link.area.right,
        top - link.area.top,
    );
    let mut annotation = objects.pdf.annotation(id);
    annotation
        .subtype(AnnotationType::Link)
        .rect(area)
        .border(0.0, 0.0, 0.0, None);
    let mut destination = annotation.insert(Name(b"Dest")).array();
    destination.item(to).item(Name(b"Fit"));
    id
}

/// Writes the tree of some bookmarks, each with its page, and returns its root if there are any.
pub(super) fn outline(objects: &mut Objects, bookmarks: &[(&Bookmark, Ref)]) -> Option<Ref> {
    if bookmarks.is_empty() {
        return None;
    }
    let root = objects.reserve();
    let (first, last) = children(objects, root, bookmarks)?;
    let mut outline = objects.pdf.outline(root);
    outline
        .first(first)
        .last(last)
        .count(bookmarks.len() as i32);
    Some(root)
}

/// Writes all that is under a bookmark, and returns its first child and its last.
fn children(
    objects: &mut Objects,
    parent: Ref,
    mut bookmarks: &[(&Bookmark, Ref)],
) -> Option<(Ref, Ref)> {
    let mut families = Vec::new();
    while let Some((child, rest)) = bookmarks.split_first() {
        let is_deeper = |(other, _): &&(&Bookmark, Ref)| other.depth > child.0.depth;
        let (descendants, later) = rest.split_at(rest.iter().take_while(is_deeper).count());
        families.push((objects.reserve(), child, descendants));
        bookmarks = later;
    }
    for (index, &(id, &(bookmark, page), descendants)) in families.iter().enumerate() {
        let ends = children(objects, id, descendants);
        let mut item = objects.pdf.outline_item(id);
        item.title(TextStr(&bookmark.title)).parent(parent);
        item.dest().page(page).fit();
        if let Some(previous) = families[..index].last() {
            item.prev(previous.0);
        }
        if let Some(next) = families.get(index + 1) {
            item.next(next.0);
        }
        if let Some((first, last)) = ends {
            item.first(first).last(last).count(descendants.len() as i32);
        }
    }
    Some((families.first()?.0, families.last()?.0))
}

//! A manuscript's chapters: its sections, the hints and the solutions.

use super::galley::{Galley, LEADING, Piece, Setting};
use super::item::Item;
use super::item::Place;
use super::legibility::Demand;
use super::{Design, Figure, Lesson, Manuscript, Section, Unfit};
use crate::fonts::Fonts;
use crate::page::Page;
use tokeru_core::{Meter, message};

/// The numbers of puzzles that look well on a page, where their sizes decide.
const PUZZLES_A_PAGE: [usize; 4] = [6, 4, 3, 2];
const MOST_SOLUTIONS_A_ROW: usize = 4;
const MOST_STEPS: usize = 3;
/// No paper has room for more boards than this.
const MOST_A_PAGE: usize = 255;

fn at_most(count: usize) -> Vec<usize> {
    (2..=count.min(MOST_A_PAGE)).rev().collect()
}

/// A section, with the number of its first puzzle.
#[derive(Clone, Copy)]
struct Chapter<'a> {
    index: usize,
    section: &'a Section,
    first: usize,
}

impl<'a> Chapter<'a> {
    fn figures(self) -> impl Iterator<Item = (usize, &'a Figure)> {
        (self.first..).zip(&self.section.figures)
    }

    fn blame(self, unfit: Unfit) -> Unfit {
        let section = Some(self.index);
        Unfit { section, ..unfit }
    }
}

impl Manuscript {
    /// The book's pages, of which there is an even number.
    pub fn lay_out(
        &self,
        design: &Design,
        fonts: &Fonts,
        meter: &Meter,
    ) -> Result<Vec<Page>, Unfit> {
        let mut galley = Galley::new(design, self.language, fonts)?;
        let figures = || self.sections.iter().flat_map(|section| &section.figures);
        let has_hints = figures().any(|figure| figure.hint.is_some());
        let has_solutions = design.solutions_per_page != Some(0)
            && figures().any(|figure| figure.solution.is_some());
        let mut titles = Vec::from_iter(self.sections.iter().map(|section| section.title.clone()));
        titles.extend(has_hints.then(|| galley.say(message!("book-hints"))));
        titles.extend(has_solutions.then(|| galley.say(message!("book-solutions"))));
        let open = |galley: &mut Galley, index: usize| {
            galley.open(&titles[index]);
            galley.put(Piece::Target(Place::Chapter(index)));
        };

        galley.front_matter(self, &titles);
        galley.heads[0] = Some(self.title.clone());
        let chapters = self.chapters();
        for &chapter in &chapters {
            open(&mut galley, chapter.index);
            let set = galley.section(chapter, has_solutions);
            set.map_err(|unfit| chapter.blame(unfit))?;
        }
        if has_hints {
            open(&mut galley, chapters.len());
            chapters.iter().for_each(|&chapter| galley.hints(chapter));
        }
        if has_solutions {
            open(&mut galley, titles.len() - 1);
            for &chapter in &chapters {
                let set = galley.solutions(chapter);
                set.map_err(|unfit| chapter.blame(unfit))?;
            }
        }
        galley.finish_sheet();
        Ok(galley.print(meter)?)
    }

    fn chapters(&self) -> Vec<Chapter<'_>> {
        let mut chapters = Vec::new();
        let mut first = 1;
        for (index, section) in self.sections.iter().enumerate() {
            chapters.push(Chapter {
                index,
                section,
                first,
            });
            first += section.figures.len();
        }
        chapters
    }
}

impl<'a> Galley<'a> {
    fn section(&mut self, chapter: Chapter<'a>, has_solutions: bool) -> Result<(), Unfit> {
        let Chapter { section, first, .. } = chapter;
        let body = Setting::new(self.font);
        let count = section.figures.len();
        if count > 0 {
            let [first, last] = [first, first + count - 1].map(|number| number.to_string());
            let range = self.say(message!("book-puzzles", count, first, last));
            self.write(&range, body);
            self.skip(self.font);
        }
        self.write(section.introduction.as_deref().unwrap_or_default(), body);
        for lesson in &section.lessons {
            let is_named = section.lessons.len() == 1 && section.title.contains(&lesson.name);
            self.lesson(lesson, is_named)?;
        }
        if count == 0 {
            return Ok(());
        }
        let font = 1.1 * self.font;
        let puzzle = |(number, figure)| Item::puzzle(figure, number, font, has_solutions);
        let items = Vec::from_iter(chapter.figures().map(puzzle));
        let per_page = section.per_page.or(self.design.per_page);
        let counts = per_page.map_or(PUZZLES_A_PAGE.to_vec(), at_most);
        self.turn();
        self.grids(&items, &counts, Demand::of_puzzles(self.design, per_page))
    }

    /// Sets a kind's rules and example. `is_named` says that the section's title has its name.
    fn lesson(&mut self, lesson: &'a Lesson, is_named: bool) -> Result<(), Unfit> {
        let heading = self.say(if is_named {
            message!("book-rules")
        } else {
            message!("book-rules-of", kind = lesson.name.as_str())
        });
        self.heading(&heading, 1.25, 3.0 * LEADING * self.font);
        self.put(Piece::Bookmark(heading, 1));
        self.write(&lesson.rules, Setting::new(self.font));
        let Some(example) = &lesson.example else {
            return Ok(());
        };
        let item = |scene, caption| Item::plain(scene, self.say(caption), 0.85 * self.font);
        let mut items = vec![item(&example.puzzle, message!("book-puzzle"))];
        items.extend(example.solution.as_ref().map(|solution| Item {
            in_words: example.answer.as_ref().map(|_| example),
            ..item(solution, message!("book-solution"))
        }));
        let demand = Demand::of_examples(self.design);
        let following = self.first_row_height(&items, 2, demand);
        self.heading(&self.say(message!("book-example")), 1.25, following);
        self.rows(&items, 2, demand)?;
        self.steps(&lesson.steps);
        Ok(())
    }

    /// Sets the first steps of an example: as many as the page has room for, so that no page holds
    /// only the last lines of a lesson. If it has room for none, they go on to the next.
    fn steps(&mut self, steps: &[String]) {
        let ending = self.say(message!("book-and-so-on"));
        let with_ending = |count: usize| {
            let rest = (count < steps.len()).then_some(ending.as_str());
            let texts = steps[..count].iter().map(String::as_str).chain(rest);
            Vec::from_iter((1..).zip(texts))
        };
        let most = steps.len().min(MOST_STEPS);
        let style = self.list_setting(most + 1);
        let fits = |list: &Vec<(usize, &str)>| {
            let heights = list.iter().map(|(_, text)| self.height(text, style));
            heights.sum::<f32>() <= self.room()
        };
        let fitting = (1..=most).rev().map(with_ending).find(fits);
        self.list(&fitting.unwrap_or_else(|| with_ending(most)));
    }

    fn hints(&mut self, chapter: Chapter<'a>) {
        let hint = |(number, figure): (usize, &'a Figure)| Some((number, figure.hint.as_deref()?));
        let hints = Vec::from_iter(chapter.figures().filter_map(hint));
        if !hints.is_empty() {
            self.subchapter(chapter, 3.0 * LEADING * self.font);
            self.list(&hints);
        }
    }

    fn solutions(&mut self, chapter: Chapter<'a>) -> Result<(), Unfit> {
        let font = 0.85 * self.font;
        let solution = |(number, figure)| Item::solution(figure, number, font);
        let items = Vec::from_iter(chapter.figures().filter_map(solution));
        if items.is_empty() {
            return Ok(());
        }
        let demand = Demand::of_solutions(self.design);
        if let Some(count) = self.design.solutions_per_page {
            self.subchapter(chapter, 0.7 * self.size.1);
            self.grids(&items, &at_most(count), demand)?;
            self.depth = self.size.1;
            return Ok(());
        }
        let following = self.first_row_height(&items, MOST_SOLUTIONS_A_ROW, demand);
        self.subchapter(chapter, following);
        self.rows(&items, MOST_SOLUTIONS_A_ROW, demand)
    }

    /// Heads a section's hints or solutions.
    fn subchapter(&mut self, chapter: Chapter, following: f32) {
        self.heading(&chapter.section.title, 1.25, following);
        self.put(Piece::Bookmark(chapter.section.title.clone(), 1));
    }
}

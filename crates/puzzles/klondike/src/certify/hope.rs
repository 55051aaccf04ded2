//! Decides positions with a lent stock. That game is small, since a position is only its outline,
//! and each of its losses covers the outline with any talon.

use super::outline::{Node, Outlines, Stock};
use crate::solve::bits::Bits;
use rustc_hash::FxHashMap;
use tokeru_core::{Limit, Meter, Transcript};

#[derive(Clone, Copy)]
enum Mark {
    Won,
    Lost,
    /// Not yet decided, with its index in `Hope::undecided`.
    Waiting(u32),
}

pub(super) struct Hope<'a, B> {
    game: &'a Outlines<B>,
    /// By the dealt cards and those at home.
    marks: FxHashMap<(B, B), Mark>,
    undecided: Vec<Node<B>>,
}

fn key<B: Bits>(node: &Node<B>) -> (B, B) {
    (node.piles.dealt, node.rest.home)
}

impl<'a, B: Bits> Hope<'a, B> {
    pub(super) fn new(game: &'a Outlines<B>) -> Self {
        Self {
            game,
            marks: FxHashMap::default(),
            undecided: Vec::new(),
        }
    }

    /// While the table grows, the old slots and twice as many new ones are held together.
    pub(super) fn bytes(&self) -> usize {
        let slots = self.marks.capacity() + 2 * self.marks.len();
        slots * size_of::<((B, B), Mark)>() + 8 * self.undecided.len() * size_of::<Node<B>>()
    }

    /// Whether `node` can be won with a lent stock. The losses that this finds are written.
    ///
    /// It is Gabow's search for strong components: one that is finished before a win is found is
    /// lost, and every position that is then undecided leads to the win.
    pub(super) fn has_hope(
        &mut self,
        node: Node<B>,
        meter: &mut Meter,
        transcript: &mut Transcript,
    ) -> Result<bool, Limit> {
        let game = self.game;
        let node = game.settle(node, Stock::Lent);
        match self.marks.get(&key(&node)) {
            Some(Mark::Won) => return Ok(true),
            Some(Mark::Lost) => return Ok(false),
            _ => {}
        }
        let mut moves = vec![node];
        // For each position of the line, its index and the number of moves below its own.
        let mut line: Vec<(usize, usize)> = Vec::new();
        let mut roots: Vec<usize> = Vec::new();
        loop {
            while let Some((index, _)) = line.pop_if(|&mut (_, below)| below == moves.len()) {
                if roots.pop_if(|root| *root == index).is_some() {
                    self.lose(index, transcript)?;
                }
            }
            let Some(next) = moves.pop() else {
                return Ok(false);
            };
            match self.marks.get(&key(&next)) {
                Some(Mark::Lost) => {}
                Some(&Mark::Waiting(index)) => {
                    roots.truncate(roots.partition_point(|&root| root <= index as usize));
                }
                None if next.rest.home != game.deck => {
                    meter.node()?;
                    meter.hold(self.bytes())?;
                    let index = self.undecided.len();
                    self.marks.insert(key(&next), Mark::Waiting(index as u32));
                    self.undecided.push(next);
                    roots.push(index);
                    line.push((index, moves.len()));
                    game.moves(&next, Stock::Lent, &mut moves);
                }
                Some(Mark::Won) | None => break,
            }
        }
        for node in self.undecided.drain(..) {
            self.marks.insert(key(&node), Mark::Won);
        }
        Ok(true)
    }

    fn lose(&mut self, first: usize, transcript: &mut Transcript) -> Result<(), Limit> {
        for node in self.undecided.drain(first..) {
            self.marks.insert(key(&node), Mark::Lost);
            let line = self.game.line(node.piles.dealt, &[node.rest], Stock::Lent);
            transcript.line(format_args!("{line}"))?;
        }
        Ok(())
    }
}

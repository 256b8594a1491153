//! Multi-way branches: a few comparisons, a binary search, or a jump table.

use super::conditions::Condition;
use super::flow::Fail;
use super::type_tests::Relation;
use super::{Builder, Ended, Flow};
use crate::Constant;
use crate::graph::*;
use crate::types::*;
use alloc::vec::Vec;
use sunbeam_beam::{Operand, Site};
use sunbeam_term::{Header, Kind, Term};

/// Up to this many choices are tried in turn.
const SHORT_LIST: usize = 4;
/// A table needs this many choices, and may have this many entries for each.
const FEWEST_IN_TABLE: usize = 7;
const TABLE_SPARSENESS: u64 = 6;
/// Reading, weighing or sorting a choice costs as much as searching so many items.
const STEPS_PER_CHOICE: usize = 12;

#[derive(Clone, Copy)]
struct Choice {
    /// The subject's key in this case, the word that it is expected to be, and its type.
    key: Constant,
    word: u64,
    known: Type,
    site: Site,
}

#[derive(Clone, Copy)]
struct Subject {
    term: Value,
    /// The term itself, or its header.
    key: Value,
    otherwise: Fail,
}

impl Builder<'_> {
    pub(super) fn select_value(&mut self, term: Value, otherwise: Fail, pairs: &[Operand]) -> Flow {
        let mut choices = Vec::with_capacity(pairs.len() / 2);
        for pair in pairs.chunks_exact(2) {
            self.note_items(STEPS_PER_CHOICE);
            let ((key, known), site) =
                (self.constant_of(pair[0]), self.source.body.label_site(pair[1].index() as u32));
            if known.is(IMMEDIATE) {
                let word = match key {
                    Constant::Word(word) => word,
                    Constant::Symbol(atom) => self.program.expected_word(atom),
                };
                choices.push(Choice { key, word, known, site });
            } else {
                let constant = self.constant((key, known));
                self.require_relation(Relation::NotExactly, term, constant, Fail::Label(site))?;
            }
        }
        self.select(Subject { term, key: term, otherwise }, choices)
    }

    pub(super) fn select_arity(&mut self, term: Value, otherwise: Fail, pairs: &[Operand]) -> Flow {
        let choice = |pair: &[Operand]| {
            let (arity, site) = (pair[0].index(), self.source.body.label_site(pair[1].index() as u32));
            let word = Header::new(Kind::Tuple, arity).raw();
            Choice { key: Constant::Word(word), word, known: Type::tuple(arity), site }
        };
        let choices = pairs.chunks_exact(2).map(choice).collect();
        let key = self.header(term);
        self.select(Subject { term, key, otherwise }, choices)
    }

    fn select(&mut self, mut subject: Subject, mut choices: Vec<Choice>) -> Flow {
        let known = self.facts.of(subject.term);
        choices.retain(|choice| known.meet(choice.known).kinds != 0);
        // If the default is an exit, the cases that have never run can share it: the emulator tells them apart.
        let has_exit = match subject.otherwise {
            Fail::Label(site) => self.is_left_out(site) || self.source.only_raises(site),
            fail => fail == Fail::RARE,
        };
        if has_exit && choices.extract_if(.., |choice| self.is_left_out(choice.site)).count() > 0 {
            subject.otherwise = Fail::Exit(crate::feedback::UNRECORDED);
        }
        while let Some(choice) = self.take_likeliest(&mut choices) {
            self.try_choice(subject, &choice)?;
        }
        if let Some(key) = self.graph.constant(subject.key) {
            choices.retain(|choice| choice.key == key);
        }
        if choices.len() > SHORT_LIST {
            self.note_items(choices.len() * STEPS_PER_CHOICE);
            choices.sort_unstable_by_key(|choice| choice.word as i64);
            self.note_items(choices.len() * STEPS_PER_CHOICE);
            if choices.iter().any(|choice| matches!(choice.key, Constant::Symbol(_))) {
                self.graph.sorted.push(choices.iter().map(|choice| choice.key).collect());
            }
        }
        self.search(subject, &choices)
    }

    /// The commonest choice, if it is worth a test ahead of the search.
    fn take_likeliest(&self, choices: &mut Vec<Choice>) -> Option<Choice> {
        let weights = choices.iter().map(|choice| self.weight_of(choice.site).unwrap_or(0));
        let (index, weight) = weights.enumerate().max_by_key(|&(_, weight)| weight)?;
        let is_alone = choices.iter().filter(|choice| choice.site == choices[index].site).count() == 1;
        let is_worthwhile = choices.len() <= SHORT_LIST || (is_alone && weight >= self.path.weight / 3);
        (self.options.coagulate && weight > 0 && is_worthwhile).then(|| choices.remove(index))
    }

    /// Recurses as deep as the logarithm of the number of choices.
    fn search(&mut self, subject: Subject, choices: &[Choice]) -> Flow {
        if choices.len() <= SHORT_LIST {
            for choice in choices {
                self.try_choice(subject, choice)?;
            }
            return self.go(subject.otherwise);
        }
        let (first, last) = (choices[0], choices[choices.len() - 1]);
        let spread = last.word.wrapping_sub(first.word) >> Term::SMALL_SHIFT;
        let is_dense = choices.len() >= FEWEST_IN_TABLE && spread < TABLE_SPARSENESS * choices.len() as u64;
        if is_dense && choices.iter().all(|choice| choice.known.is(SMALL)) {
            return self.jump_table(subject, choices, spread as usize);
        }
        let ((low, high), upper) = (choices.split_at(choices.len() / 2), self.new_join());
        let middle = self.raw(high[0].key.into(), &[]);
        let _: Flow = self
            .require(Condition::words(Comparison::Less, subject.key, middle), Fail::Join(upper))
            .and_then(|()| self.search(subject, low));
        self.open(upper)?;
        self.search(subject, high)
    }

    fn try_choice(&mut self, subject: Subject, choice: &Choice) -> Flow {
        let rest = self.path.weight.saturating_sub(self.weight_of(choice.site).unwrap_or(0));
        self.branch_on_choice(subject, choice)?;
        if self.sole_edge.is_some() {
            self.set_weight(rest);
        }
        Ok(())
    }

    fn branch_on_choice(&mut self, subject: Subject, choice: &Choice) -> Flow {
        let constant = self.constant((choice.key, choice.known));
        if subject.key == subject.term {
            return self.require(!Condition::identical(subject.term, constant), Fail::Label(choice.site));
        }
        self.require_not(Fail::Label(choice.site), |this, other| {
            this.require(Condition::words(Comparison::Equal, subject.key, constant), other)?;
            this.facts.learn(subject.term, choice.known);
            Ok(())
        })
    }

    fn jump_table(&mut self, subject: Subject, choices: &[Choice], spread: usize) -> Flow {
        self.require_small(subject.term, subject.otherwise)?;
        let index = self.binary_with(Binary::Subtract, subject.term, choices[0].word as i64);
        self.require_word(Comparison::BelowOrEqual, index, Term::from(spread).raw(), subject.otherwise)?;

        // Edge 0 is for the gaps. Each label gets one edge, however many values lead there.
        let mut targets: Vec<(Site, Type)> = Vec::new();
        let start = self.graph.tables.len();
        self.graph.tables.resize(start + spread + 1, 0);
        for choice in choices {
            self.note_items(targets.len());
            let edge = targets.iter().position(|&(site, _)| site == choice.site).unwrap_or_else(|| {
                targets.push((choice.site, Type::NONE));
                targets.len() - 1
            });
            targets[edge].1 = targets[edge].1.join(choice.known);
            self.graph.tables[start + (choice.known.low - choices[0].known.low) as usize] = edge as u32 + 1;
        }
        let table = Span::new(start, self.graph.tables.len());
        let (gaps, before) =
            (self.end_block(Op::Switch(table), &[index], targets.len() + 1), self.facts.current());
        for (edge, (site, known)) in (gaps + 1..).zip(targets) {
            self.facts.learn(subject.term, known);
            self.connect_to_site(site, edge);
            self.facts.switch_to(before);
        }
        let otherwise = self.new_join();
        self.add_incoming(otherwise, gaps, Span::default());
        self.open(otherwise)?;
        self.go::<()>(subject.otherwise).and(Err(Ended))
    }
}

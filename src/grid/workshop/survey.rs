//! Plays a lenient game with a narrow beam, and backs up its values into lessons for the network.
//!
//! A narrow beam cannot clear a board around a saved color, so it would learn not to try. A wide
//! beam can, as among its many lines one gets lucky. Here luck is for sale: some of the groups
//! that are too small may be clicked at a price. The price rises towards the end of the game,
//! where a real search has few chances left.

use std::ops::ControlFlow;

use fearless_simd::Level;
use rustc_hash::FxHashMap;

use crate::grid::Board;
use crate::grid::aim::Aim;
use crate::grid::bits::{Column, Layout, hash, mix, pack, with_column};
use crate::grid::playout::Mover;
use crate::grid::search::Surroundings;
use crate::grid::value::{CONTEXT, Estimate, FEATURES, HEADS, Judge, Net, context, input_scale};
use crate::{Goal, Rules};

/// Each small group is for sale this many times in the number of blocks.
const OFFER: u64 = 20;
/// What luck costs early on, what more at the very end, and the blocks over which that sets in.
const PRICE: f32 = 60.0;
const LATE_PRICE: f32 = 400.0;
const LATE_BLOCKS: f32 = 40.0;
/// The share of a correction that is passed on to the position before, as λ is in TD(λ).
const TRUST: f32 = 0.7;

/// A move that was valued before, among the same columns, is valued again only if it is among this
/// many best of them. Large groups and short endings are always valued.
const RETRIED: usize = 4;
const SMALL_GROUP: usize = 7;
const SHORT_ENDING: usize = 25;

/// Boards of one size that are full, and how to play them.
pub struct Exercise {
    /// They are played side by side, so that the network's batches are full.
    pub boards: Vec<Board>,
    /// What to play for.
    pub goal: Goal,
    /// What to play by.
    pub rules: Rules,
    /// Multiplies the price of luck.
    pub caution: f32,
}

/// A position that the beam went through, and what it turned out to be worth.
pub struct Lesson {
    /// The blocks on the board.
    pub blocks: usize,
    /// How large these rules' points are, beside the usual ones.
    pub unit: f32,
    /// What is at stake in each of the network's outputs.
    pub stakes: [f32; HEADS],
    /// The best of the position's moves, by what the beam learned later.
    pub target: f32,
    context: [f32; CONTEXT],
    features: [u16; FEATURES],
}

impl Lesson {
    /// Writes the network's inputs.
    pub fn inputs(&self, inputs: &mut [f32]) {
        let scale = input_scale(self.blocks);
        inputs[..CONTEXT].copy_from_slice(&self.context);
        for (input, &count) in inputs[CONTEXT..].iter_mut().zip(&self.features) {
            *input = f32::from(count) * scale;
        }
    }
}

/// Plays an exercise. Returns its lessons, and the worth of each board's best game.
pub fn survey(exercise: &Exercise, net: &Net) -> (Vec<Lesson>, Vec<i32>) {
    with_column!(exercise.boards[0], C => survey_with::<C>(exercise, net))
}

fn survey_with<C: Column>(exercise: &Exercise, net: &Net) -> (Vec<Lesson>, Vec<i32>) {
    let Exercise { ref boards, goal, rules, caution } = *exercise;
    let blocks = boards[0].blocks();
    let packed = Vec::from_iter(boards.iter().map(|board| pack::<C>(board, rules.min_group)));
    let layouts = packed.iter().map(|(layout, _)| *layout);
    let layout = layouts.max_by_key(|layout| layout.colors).expect("an exercise has boards");
    let aim = &Aim::new(goal, rules, blocks);
    let mut survey = Survey {
        judge: Judge { mover: Mover { level: Level::new(), layout }, aim, net, caution, hope: 0.0 },
        nodes: Vec::new(),
        layers: Vec::from_iter((0..=blocks).map(|_| Layer::default())),
        expansions: Vec::new(),
        gains: FxHashMap::default(),
        best: vec![i32::MIN; boards.len()],
    };
    for (game, (_, mut position)) in packed.into_iter().enumerate() {
        position.resize(layout.words(), C::default());
        survey.reach(game, blocks, &position, 0);
    }
    while let Some(layer) = survey.layers.pop() {
        survey.advance(&layer);
    }
    survey.back_up()
}

/// A position that the survey has met.
struct Node {
    /// Which board it comes from.
    game: usize,
    blocks: usize,
    earned: i32,
    estimate: Estimate,
}

impl Node {
    /// No click is left, not even for a price.
    fn is_final(&self) -> bool {
        self.blocks == 0 || self.estimate.over && self.estimate.stuck
    }

    fn total(&self) -> f32 {
        self.earned as f32 + self.estimate.worth
    }
}

/// The positions with one number of blocks.
#[derive(Default)]
struct Layer<C> {
    nodes: Vec<usize>,
    words: Vec<C>,
    by_hash: FxHashMap<u64, usize>,
    /// The key of each move that leads here, its node, and its reward less the estimate before it.
    arrivals: Vec<(u32, usize, f32)>,
}

/// A move that may be valued.
struct Candidate {
    key: u32,
    /// What it did to the estimate before, if that is to be trusted.
    gain: Option<f32>,
    size: usize,
    reward: i32,
    /// Where the position after it starts, among all such.
    start: usize,
}

/// A position in the beam, which holds one for each board and each number of blocks.
struct Expansion {
    node: usize,
    lesson: Lesson,
    /// Each move's reward and the node that it leads to.
    moves: Vec<(i32, usize)>,
}

struct Survey<'a, C> {
    judge: Judge<'a>,
    nodes: Vec<Node>,
    layers: Vec<Layer<C>>,
    expansions: Vec<Expansion>,
    /// What each move last did to the estimate, by its key.
    gains: FxHashMap<u32, f32>,
    best: Vec<i32>,
}

impl<C: Column> Survey<'_, C> {
    fn reach(&mut self, game: usize, blocks: usize, position: &[C], earned: i32) -> usize {
        let layer = &mut self.layers[blocks];
        let node = *layer.by_hash.entry(hash(position) ^ game as u64).or_insert_with(|| {
            layer.nodes.push(self.nodes.len());
            layer.words.extend(position);
            self.nodes.push(Node { game, blocks, earned, estimate: Estimate::default() });
            self.nodes.len() - 1
        });
        self.nodes[node].earned = self.nodes[node].earned.max(earned);
        node
    }

    /// Values a layer, and expands each board's best position in it.
    fn advance(&mut self, layer: &Layer<C>) {
        let (judge, blocks) = (self.judge, self.layers.len());
        let positions = Vec::from_iter(layer.words.chunks(judge.mover.layout.words()));
        let mut leaders = vec![None::<(f32, usize)>; self.best.len()];
        let mut members = layer.nodes.iter().enumerate();
        judge.estimate(blocks, &positions, &mut |estimates, _, _| {
            for (&estimate, (index, &node)) in estimates.iter().zip(&mut members) {
                let node = &mut self.nodes[node];
                node.estimate = estimate;
                if node.is_final() {
                    self.best[node.game] = self.best[node.game].max(node.earned + estimate.bound);
                } else if leaders[node.game].is_none_or(|(total, _)| total < node.total()) {
                    leaders[node.game] = Some((node.total(), index));
                }
            }
        });
        for &(key, node, change) in &layer.arrivals {
            self.gains.insert(key, change + self.nodes[node].estimate.worth);
        }
        let leaders = Vec::from_iter(leaders.into_iter().flatten().map(|(_, index)| index));
        let mut lessons = Vec::new();
        let beam = Vec::from_iter(leaders.iter().map(|&index| positions[index]));
        judge.estimate(blocks, &beam, &mut |estimates, stakes, features| {
            lessons.extend((0..estimates.len()).map(|lane| Lesson {
                blocks,
                unit: judge.aim.unit(),
                stakes: stakes[lane],
                target: f32::MIN,
                context: context(judge.aim, blocks, judge.caution),
                features: std::array::from_fn(|feature| features[feature][lane]),
            }));
        });
        for (index, lesson) in leaders.into_iter().zip(lessons) {
            self.expand(layer.nodes[index], positions[index], lesson);
        }
    }

    fn expand(&mut self, node: usize, position: &[C], mut lesson: Lesson) {
        let Node { game, blocks, earned, estimate } = self.nodes[node];
        let Judge { mover, aim, .. } = self.judge;
        let lenient = Mover { layout: Layout { min_group: 1, ..mover.layout }, ..mover };
        let price = self.price(&lesson);
        let (mut luck, mut over) = (hash(position), true);
        let (mut afters, mut candidates) = (Vec::new(), Vec::new());
        let mut surroundings = Surroundings::default();
        surroundings.read(mover.layout, position);
        lenient.groups(position, &mut |group| {
            let (size, start) = (group.size, afters.len());
            let legal = size >= mover.layout.min_group;
            over &= !legal;
            luck = mix(luck, 1);
            if legal || !estimate.stuck && luck % (blocks as u64) < OFFER {
                afters.extend_from_slice(position);
                mover.click(position, group, &mut afters[start..]);
                let key = surroundings.key(group) ^ game as u32;
                let trusted = size <= SMALL_GROUP && blocks >= SHORT_ENDING;
                let gain = self.gains.get(&key).copied().filter(|_| trusted);
                let reward = if legal { aim.reward(size) } else { -price };
                candidates.push(Candidate { key, gain, size, reward, start });
            }
            ControlFlow::Continue(())
        });
        let promise = |candidate: &Candidate| candidate.gain.unwrap_or(f32::MAX);
        candidates.sort_by(|a, b| promise(b).total_cmp(&promise(a)));
        candidates.truncate(candidates.partition_point(|new| new.gain.is_none()) + RETRIED);
        let moves = candidates.into_iter().map(|Candidate { key, size, reward, start, .. }| {
            let after = &afters[start..][..position.len()];
            let child = self.reach(game, blocks - size, after, earned + reward);
            self.layers[blocks - size].arrivals.push((key, child, reward as f32 - estimate.worth));
            (reward, child)
        });
        let moves = moves.collect();
        if over {
            lesson.target = aim.ending(blocks) as f32;
            self.best[game] = self.best[game].max(earned + aim.ending(blocks));
        }
        self.expansions.push(Expansion { node, lesson, moves });
    }

    /// What a click on too small a group costs. A large color makes each of its blocks precious.
    fn price(&self, lesson: &Lesson) -> i32 {
        let precious = ((lesson.stakes[0] / lesson.unit).sqrt() - 60.0).max(0.0);
        let late = LATE_PRICE * (-(lesson.blocks as f32) / LATE_BLOCKS).exp();
        let scale = if self.judge.aim.for_score { 1.0 } else { 0.3 };
        (scale
            * self.judge.caution
            * (lesson.unit * (PRICE + precious) + lesson.unit.sqrt() * late)) as i32
    }

    /// Sets each lesson's target, from the end of the game back.
    fn back_up(self) -> (Vec<Lesson>, Vec<i32>) {
        // A layer's other positions are likely to be misjudged as its best one was.
        let mut corrections = vec![vec![0.0; self.nodes[0].blocks + 1]; self.best.len()];
        let lessons =
            self.expansions.into_iter().rev().map(|Expansion { node, mut lesson, moves }| {
                for (reward, child) in moves {
                    let child = &self.nodes[child];
                    let worth = match child.is_final() {
                        true => child.estimate.bound as f32,
                        false => child.estimate.worth + corrections[child.game][child.blocks],
                    };
                    lesson.target = lesson.target.max(reward as f32 + worth);
                }
                let node = &self.nodes[node];
                corrections[node.game][node.blocks] = TRUST * (lesson.target - node.estimate.worth);
                lesson
            });
        (lessons.collect(), self.best)
    }
}

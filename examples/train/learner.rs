//! Fits the network to lessons, by Adam on whitened inputs.

use matchfall::generate::Random;
use matchfall::grid::workshop::{self, HEADS, LAYERS, Lesson, worth};
use rand::RngExt;

use crate::matrix::Matrix;

/// The weight of an estimate that is too low; one too high has the rest. A search picks the
/// lucky lines, so it wants more than the mean.
const OPTIMISM: f32 = 0.65;
/// Keeps the whitening from magnifying inputs that hardly vary.
const DAMPING: f64 = 0.1;

struct Layer {
    weights: Matrix,
    /// The running second moments of the inputs.
    moments: Matrix,
    /// The counts are much alike, so steps are taken where they are uncorrelated.
    whitener: Matrix,
    /// The running mean of the gradient, and of its square.
    mean: Matrix,
    square: Matrix,
}

pub struct Learner {
    layers: Vec<Layer>,
    steps: i32,
    /// The running size of the errors, by the logarithm of the number of blocks.
    errors: [f32; 14],
}

impl Learner {
    /// Starts from small random weights.
    pub fn new(random: &mut Random) -> Self {
        let layers = LAYERS.iter().zip([0.02, 0.3, 0.02]).map(|(&(inputs, outputs), spread)| {
            let (blank, square) = (Matrix::zero(inputs, outputs), Matrix::zero(inputs, inputs));
            let mut weights = blank.clone();
            for input in 0..inputs {
                weights[input].fill_with(|| random.random_range(-spread..spread));
            }
            Layer {
                weights,
                moments: square.clone(),
                whitener: square,
                mean: blank.clone(),
                square: blank,
            }
        });
        Self { layers: layers.collect(), steps: 0, errors: [100.0; 14] }
    }

    pub fn weights(&self) -> Vec<f32> {
        let rows = self
            .layers
            .iter()
            .flat_map(|layer| (0..layer.weights.rows).map(|row| &layer.weights[row]));
        rows.flatten().copied().collect()
    }

    /// Each layer's inputs, and then the outputs.
    fn forward(&self, lessons: &[&Lesson]) -> Vec<Matrix> {
        let mut inputs = Matrix::zero(lessons.len(), LAYERS[0].0);
        lessons.iter().enumerate().for_each(|(row, lesson)| lesson.inputs(&mut inputs[row]));
        let mut all = vec![inputs];
        for (depth, layer) in self.layers.iter().enumerate() {
            let mut sums = all[depth].times(&layer.weights);
            if depth + 1 < LAYERS.len() {
                let mut next = Matrix::zero(sums.rows, 1 + sums.columns);
                for row in 0..sums.rows {
                    next[row][0] = 1.0;
                    next[row][1..]
                        .iter_mut()
                        .zip(&sums[row])
                        .for_each(|(to, sum)| *to = sum.max(0.0));
                }
                sums = next;
            }
            all.push(sums);
        }
        all
    }

    /// Updates the whiteners from a sample of the lessons.
    pub fn whiten(&mut self, lessons: &[&Lesson]) {
        let share = if self.steps == 0 { 1.0 } else { 0.1 };
        let all = self.forward(lessons);
        for (layer, inputs) in self.layers.iter_mut().zip(all) {
            let sums = inputs.transposed_times(&inputs);
            for (moment, sum) in layer.moments.numbers.iter_mut().zip(sums.numbers) {
                *moment += share * (sum / lessons.len() as f32 - *moment);
            }
            layer.whitener = layer.moments.whitener(DAMPING);
        }
    }

    /// Takes one step of size `rate` towards the lessons' targets.
    pub fn step(&mut self, lessons: &[&Lesson], rate: f32) {
        let mut all = self.forward(lessons);
        let mut slopes = all.pop().expect("there are outputs");
        for (row, lesson) in lessons.iter().enumerate() {
            let heads: [f32; HEADS] = std::array::from_fn(|head| slopes[row][head]);
            let error = (worth(heads, lesson.stakes) - lesson.target) / lesson.unit;
            // Each phase of the game counts alike, however large its errors are.
            let usual = &mut self.errors[(lesson.blocks / 8 + 1).ilog2() as usize];
            *usual += 1e-4 * (error.abs() + 1.0 - *usual);
            let side = if error < 0.0 { OPTIMISM } else { 1.0 - OPTIMISM };
            let pull = side * (error / *usual).clamp(-8.0, 8.0) / (*usual * lesson.unit);
            slopes[row]
                .copy_from_slice(&workshop::slopes(heads, lesson.stakes).map(|slope| slope * pull));
        }
        self.steps += 1;
        for (depth, (layer, inputs)) in self.layers.iter_mut().zip(all).enumerate().rev() {
            let gradient = inputs.transposed_times(&slopes);
            if depth > 0 {
                let back = slopes.times(&layer.weights.transposed());
                slopes = Matrix::zero(inputs.rows, inputs.columns - 1);
                for row in 0..inputs.rows {
                    let units = inputs[row][1..].iter().zip(&back[row][1..]);
                    for (slope, (&unit, &back)) in slopes[row].iter_mut().zip(units) {
                        *slope = if unit > 0.0 { back } else { 0.0 };
                    }
                }
            }
            layer.descend(&gradient, rate * (self.steps as f32 / 200.0).min(1.0));
        }
    }
}

impl Layer {
    fn descend(&mut self, gradient: &Matrix, rate: f32) {
        let mut step = self.whitener.times(gradient);
        let history = self.mean.numbers.iter_mut().zip(&mut self.square.numbers);
        for (slope, (mean, square)) in step.numbers.iter_mut().zip(history) {
            // The constant keeps idle weights out of the slow subnormal numbers.
            *mean += 0.1 * (*slope + 1e-12 - *mean);
            *square += 0.01 * (*slope * *slope + 1e-8 - *square);
            *slope = *mean / square.sqrt();
        }
        let step = self.whitener.transposed_times(&step);
        for (weight, step) in self.weights.numbers.iter_mut().zip(step.numbers) {
            *weight -= rate * step;
        }
    }
}

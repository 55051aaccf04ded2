//! Which variable to guess next: the one most active in recent conflicts (Chaff's VSIDS), from a
//! binary heap.

/// What a conflict counts for beside the next.
const DECAY: f64 = 0.95;
const ABSENT: u32 = u32::MAX;

pub(super) struct Vsids {
    activities: Vec<f64>,
    heap: Vec<u32>,
    /// Where each variable is in the heap.
    places: Vec<u32>,
    step: f64,
}

impl Vsids {
    pub fn new(variables: usize) -> Self {
        let all = Vec::from_iter(0..variables as u32);
        Self {
            activities: vec![0.0; variables],
            heap: all.clone(),
            places: all,
            step: 1.0,
        }
    }

    /// Rewards the variables of a conflict, by more than those of the one before.
    pub fn bump(&mut self, variables: &[usize]) {
        for &variable in variables {
            self.activities[variable] += self.step;
            if self.places[variable] != ABSENT {
                self.raise(variable as u32, self.places[variable] as usize);
            }
        }
        self.step /= DECAY;
        if self.step > 1e100 {
            self.activities
                .iter_mut()
                .for_each(|activity| *activity /= self.step);
            self.step = 1.0;
        }
    }

    #[inline]
    pub fn insert(&mut self, variable: usize) {
        if self.places[variable] == ABSENT {
            self.heap.push(variable as u32);
            self.raise(variable as u32, self.heap.len() - 1);
        }
    }

    pub fn pop(&mut self) -> Option<usize> {
        let last = self.heap.pop()?;
        let top = self.heap.first().copied().unwrap_or(last);
        if top != last {
            let mut place = 0;
            let mut child = 1;
            while child < self.heap.len() {
                let left = self.activity(self.heap[child]);
                child += usize::from(
                    self.heap
                        .get(child + 1)
                        .is_some_and(|&right| self.activity(right) > left),
                );
                if self.activity(self.heap[child]) <= self.activity(last) {
                    break;
                }
                self.put(self.heap[child], place);
                place = child;
                child = 2 * child + 1;
            }
            self.put(last, place);
        }
        self.places[top as usize] = ABSENT;
        Some(top as usize)
    }

    fn activity(&self, variable: u32) -> f64 {
        self.activities[variable as usize]
    }

    fn put(&mut self, variable: u32, place: usize) {
        self.heap[place] = variable;
        self.places[variable as usize] = place as u32;
    }

    fn raise(&mut self, variable: u32, mut place: usize) {
        while place > 0 && self.activity(self.heap[(place - 1) / 2]) < self.activity(variable) {
            self.put(self.heap[(place - 1) / 2], place);
            place = (place - 1) / 2;
        }
        self.put(variable, place);
    }
}

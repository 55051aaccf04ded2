//! Which variable to decide next: the one that has been most active in recent conflicts.

const ABSENT: u32 = u32::MAX;

/// A binary heap of variables by activity.
pub(crate) struct Order {
    activities: Vec<f64>,
    heap: Vec<u32>,
    /// Each variable's place in the heap.
    places: Vec<u32>,
    increment: f64,
}

impl Order {
    pub fn new() -> Self {
        Self {
            activities: Vec::new(),
            heap: Vec::new(),
            places: Vec::new(),
            increment: 1.0,
        }
    }

    /// Makes room for variables, which are not yet in the heap. Until conflicts tell them apart,
    /// the earlier ones go first.
    pub fn grow(&mut self, variables: usize) {
        let known = self.activities.len();
        let tiny = |variable: usize| 1e-6 / (variable + 1) as f64;
        self.activities.extend((known..variables).map(tiny));
        self.places.resize(variables, ABSENT);
    }

    pub fn activity(&self, variable: usize) -> f64 {
        self.activities[variable]
    }

    #[inline]
    pub fn insert(&mut self, variable: usize) {
        if self.places[variable] == ABSENT {
            self.heap.push(variable as u32);
            self.sift_up(self.heap.len() - 1);
        }
    }

    /// Raises a variable as if it had been in so many conflicts just now.
    #[inline]
    pub fn bump(&mut self, variable: usize, conflicts: f64) {
        self.activities[variable] += self.increment * conflicts;
        if self.places[variable] != ABSENT {
            self.sift_up(self.places[variable] as usize);
        }
    }

    /// Makes all past conflicts count for less.
    pub fn decay(&mut self, factor: f64) {
        self.increment /= factor;
        if self.increment > 1e100 {
            self.increment *= 1e-100;
            for activity in &mut self.activities {
                *activity *= 1e-100;
            }
        }
    }

    /// The most active variable that is open. Those above it leave the heap.
    pub fn best(&mut self, is_open: impl Fn(usize) -> bool) -> Option<usize> {
        loop {
            let top = *self.heap.first()? as usize;
            if is_open(top) {
                return Some(top);
            }
            self.places[top] = ABSENT;
            self.heap.swap_remove(0);
            if !self.heap.is_empty() {
                self.sift_down(0);
            }
        }
    }

    fn put(&mut self, place: usize, variable: u32) {
        self.heap[place] = variable;
        self.places[variable as usize] = place as u32;
    }

    fn activity_at(&self, place: usize) -> f64 {
        self.activities[self.heap[place] as usize]
    }

    fn sift_up(&mut self, mut place: usize) {
        let variable = self.heap[place];
        let activity = self.activity_at(place);
        while place > 0 && self.activity_at((place - 1) / 2) < activity {
            self.put(place, self.heap[(place - 1) / 2]);
            place = (place - 1) / 2;
        }
        self.put(place, variable);
    }

    fn sift_down(&mut self, mut place: usize) {
        let variable = self.heap[place];
        let activity = self.activity_at(place);
        while 2 * place + 1 < self.heap.len() {
            let mut child = 2 * place + 1;
            if child + 1 < self.heap.len() && self.activity_at(child + 1) > self.activity_at(child)
            {
                child += 1;
            }
            if self.activity_at(child) <= activity {
                break;
            }
            self.put(place, self.heap[child]);
            place = child;
        }
        self.put(place, variable);
    }
}

//! The methods of the common traits that a puzzle already has under a name of its own.

/// Writes a trait's method as a call of the puzzle's own function, which takes the same arguments:
/// `delegate!(search = Self::solve_with);`.
///
/// `explain` also names the function that gives one of the puzzle's steps its common shape.
#[doc(hidden)]
#[macro_export]
macro_rules! delegate {
    (search = $own:path) => {
        fn search(
            &self,
            engine: Self::Engine,
            goal: $crate::Goal,
            budget: &$crate::Budget,
        ) -> $crate::Outcome<Self::Solution> {
            $own(self, engine, goal, budget)
        }
    };
    (obstacle = $own:path) => {
        fn obstacle(&self) -> Option<$crate::Message> {
            $own(self)
        }
    };
    (count = $own:path) => {
        fn count(&self, budget: &$crate::Budget) -> Result<$crate::Tally, $crate::InputError> {
            Ok($own(self, budget))
        }
    };
    (enumerate = $own:path) => {
        fn enumerate(
            &self,
            budget: &$crate::Budget,
            visit: $crate::Visit<Self::Solution>,
        ) -> Result<(), $crate::common::Unanswered> {
            Ok($own(self, budget, visit)?)
        }
    };
    (explain = $own:path, $common:path) => {
        fn explain(
            &self,
            budget: &$crate::Budget,
        ) -> Result<Vec<$crate::common::Step>, $crate::Limit> {
            let steps = $own(self, budget)?;
            Ok(steps.iter().map(|step| $common(self, step)).collect())
        }
    };
    (generate = $own:path) => {
        fn generate(
            plan: &Self::Plan,
            seed: u64,
            unit: u64,
            budget: &$crate::Budget,
        ) -> $crate::Made<Self> {
            $own(plan, seed, unit, budget)
        }
    };
    (identity = $own:path) => {
        fn identity(&self) -> Vec<u8> {
            $own(self)
        }
    };
    (save = $store:path) => {
        fn save(&self, sitting: &mut $crate::play::Sitting) {
            $store(sitting, self);
        }
    };
}

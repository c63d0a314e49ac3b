use crate::Error;
use crate::sim::{Command, Slot, View};

/// What a person or a script asks of a paddle. It is held until it is replaced.
///
/// ```
/// let dash_up = pong::Input::moving(-1.0).sprinting(true);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Input {
    pub(crate) movement: f64,
    pub(crate) target: Option<f64>,
    pub(crate) sprint: bool,
    pub(crate) use_item: Option<Slot>,
}

impl Input {
    /// Moves at a share of full speed, from −1 (up) to 1, in steps of 1/127.
    pub fn moving(share: f64) -> Input {
        Input { movement: share, ..Input::default() }
    }

    /// Heads for this y at the paddle's normal speed, and stops there.
    pub fn toward(y: f64) -> Input {
        Input { target: Some(y), ..Input::default() }
    }

    /// In `power`, sprints while it moves.
    pub fn sprinting(self, sprint: bool) -> Input {
        Input { sprint, ..self }
    }

    /// In `power`, uses the item in a slot, once.
    pub fn using(self, use_item: Option<Slot>) -> Input {
        Input { use_item, ..self }
    }

    pub(crate) fn replace(&mut self, new: Input) -> Result<(), Error> {
        if !(-1.0..=1.0).contains(&new.movement) {
            return Err(Error::new("move must be a number from -1 to 1"));
        }
        if new.target.is_some_and(|y| !y.is_finite()) {
            return Err(Error::new("target must be a finite number"));
        }
        *self = new.using(new.use_item.or(self.use_item));
        Ok(())
    }

    /// The command for the next tick.
    pub(crate) fn take_command(&mut self, view: &View) -> Command {
        let steering = match self.target {
            Some(y) => view.toward(y, self.sprint),
            None => Command::moving(self.movement),
        };
        Command { sprint: self.sprint, use_item: self.use_item.take(), ..steering }
    }
}

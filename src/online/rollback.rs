//! The only file that knows `fortress-rollback`, which sends the inputs, repeats lost ones,
//! compares hashes, and says when to save, load and play a frame.

use super::prediction::{COUNTDOWN_FRAMES, FrameCommands, Prediction};
use super::sent::Sent;
use super::wire::{Fault, Packed, pack, unpack};
use crate::Input;
use crate::sim::{Side, Sides, World};
use fortress_rollback::network::codec;
use fortress_rollback::{
    Config, DesyncDetection, FortressError, FortressEvent, FortressRequest, Message,
    NonBlockingSocket, P2PSession, PlayerHandle, ProtocolConfig, SessionBuilder, SessionState,
    SyncConfig,
};
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;
use web_time::Instant;

/// The frames before one's own input takes effect. Each saves the other device a frame of guessing.
const INPUT_DELAY: usize = 1;
/// The most frames that are played on guesses. It covers a round trip of 250 ms with 10 % loss.
const PREDICTION_WINDOW: usize = 15;
const FRAMES_BETWEEN_HASHES: u32 = 30;
/// A device that is this many frames ahead waits for one, so that both guess equally often.
const FRAMES_TOO_FAR_AHEAD: i32 = 2;
/// The lead is an average, which takes a while to show that it has waited.
const FRAMES_BETWEEN_WAITS: usize = 20;
const MAX_PACKET_BYTES: usize = 1200;
/// Packets beyond this many in one frame are lost, as they might have been on the way.
const MAX_WAITING_PACKETS: usize = 128;

struct Pong;

impl Config for Pong {
    type Input = Packed;
    type State = World;
    /// There is only one other device.
    type Address = ();
}

#[derive(Default)]
struct Queues {
    incoming: Vec<((), Message)>,
    outgoing: Vec<Vec<u8>>,
}

#[derive(Clone, Default)]
struct Socket(Rc<RefCell<Queues>>);

impl NonBlockingSocket<()> for Socket {
    fn send_to(&mut self, message: &Message, (): &()) {
        self.0.borrow_mut().outgoing.extend(codec::encode(message));
    }

    fn receive_all_messages(&mut self) -> Vec<((), Message)> {
        std::mem::take(&mut self.0.borrow_mut().incoming)
    }
}

impl From<FortressError> for Fault {
    fn from(_: FortressError) -> Fault {
        Fault::Malformed
    }
}

pub struct Rollback {
    pub prediction: Prediction,
    session: P2PSession<Pong>,
    socket: Socket,
    side: Side,
    /// The library's clock, which moves only in `poll`, so that tests can run faster than time.
    microseconds: Arc<AtomicU64>,
    /// A frame that has to wait keeps the input that it was first given.
    frames_with_input: usize,
    last_wait: usize,
}

fn handle(side: Side) -> PlayerHandle {
    PlayerHandle::new(side as usize)
}

impl Rollback {
    pub fn new(world: World, side: Side) -> Result<Rollback, Fault> {
        let socket = Socket::default();
        let microseconds = Arc::<AtomicU64>::default();
        let elapsed = Arc::clone(&microseconds);
        let start = Instant::now();
        let clock = move || start + Duration::from_micros(elapsed.load(Ordering::Relaxed));
        let session = SessionBuilder::new()
            .add_local_player(side as usize)?
            .add_remote_player(side.other() as usize, ())?
            .with_input_delay(INPUT_DELAY)?
            .with_max_prediction_window(PREDICTION_WINDOW)
            .with_desync_detection_mode(DesyncDetection::On { interval: FRAMES_BETWEEN_HASHES })
            // `Netplay` gives up sooner, and for any reason.
            .with_disconnect_timeout(Duration::from_secs(20))
            .with_sync_config(SyncConfig { num_sync_packets: 2, ..SyncConfig::default() })
            .with_protocol_config(ProtocolConfig {
                clock: Some(Arc::new(clock)),
                protocol_rng_seed: Some(side as u64),
                ..ProtocolConfig::default()
            })
            .start_p2p_session(socket.clone())?;
        Ok(Rollback {
            prediction: Prediction::new(world),
            session,
            socket,
            side,
            microseconds,
            frames_with_input: 0,
            last_wait: 0,
        })
    }

    pub fn receive(&mut self, packet: &[u8]) -> Result<(), Fault> {
        if packet.len() > MAX_PACKET_BYTES {
            return Err(Fault::Malformed);
        }
        let (message, _) = codec::decode_message(packet).or(Err(Fault::Malformed))?;
        let incoming = &mut self.socket.0.borrow_mut().incoming;
        if incoming.len() < MAX_WAITING_PACKETS {
            incoming.push(((), message));
        }
        Ok(())
    }

    pub fn take_packets(&mut self) -> Vec<Vec<u8>> {
        std::mem::take(&mut self.socket.0.borrow_mut().outgoing)
    }

    /// Lets time pass, and answers the packets that have come.
    pub fn poll(&mut self, seconds: f64) -> Result<(), Fault> {
        self.microseconds.fetch_add((seconds * 1e6) as u64, Ordering::Relaxed);
        self.session.poll_remote_clients();
        self.check_events()
    }

    fn check_events(&mut self) -> Result<(), Fault> {
        self.session.events().try_for_each(|event| match event {
            FortressEvent::DesyncDetected { .. } => Err(Fault::Desync),
            // The library would play on with a still paddle, which only this device would see.
            FortressEvent::Disconnected { .. } => Err(Fault::Silent),
            FortressEvent::IncompatibleSession { .. } => Err(Fault::Malformed),
            _ => Ok(()),
        })
    }

    /// Corrects any wrong guesses, and plays one more frame unless it must wait for the other
    /// device. Notes the input in `sent`, and returns the frames that are newly confirmed.
    pub fn advance(
        &mut self,
        input: &mut Input,
        sent: &mut Sent,
    ) -> Result<Vec<FrameCommands>, Fault> {
        let frames = self.prediction.frames();
        if self.session.current_state() != SessionState::Running {
            return Ok(Vec::new());
        }
        let may_wait = frames >= self.last_wait + FRAMES_BETWEEN_WAITS;
        if may_wait && self.session.frames_ahead() >= FRAMES_TOO_FAR_AHEAD {
            self.last_wait = frames;
            return Ok(Vec::new());
        }
        self.session.add_local_input(handle(self.side), pack(*input))?;
        if self.frames_with_input <= frames {
            if frames + INPUT_DELAY >= COUNTDOWN_FRAMES {
                sent.push(pack(*input));
            }
            self.frames_with_input = frames + 1;
            input.use_item = None;
        }
        for request in self.session.advance_frame()? {
            self.obey(request)?;
        }
        self.check_events()?;
        let confirmed_frames = usize::try_from(self.session.confirmed_frame().as_i32() + 1);
        Ok(self.prediction.confirm(confirmed_frames.unwrap_or(0)))
    }

    fn obey(&mut self, request: FortressRequest<Pong>) -> Result<(), Fault> {
        match request {
            FortressRequest::SaveGameState { cell, frame } => {
                let world = &self.prediction.world;
                cell.save(frame, Some(world.clone()), Some(world.hash().into()));
            }
            FortressRequest::LoadGameState { cell, frame } => {
                self.prediction.roll_back(frame.as_i32() as usize, cell.load_or_err(frame)?);
            }
            FortressRequest::AdvanceFrame { inputs } => {
                self.prediction.play_frame(Sides::each(|side| unpack(inputs[side as usize].0)));
            }
        }
        Ok(())
    }

    /// In milliseconds, once it has been measured.
    pub fn round_trip(&self) -> Option<u32> {
        let stats = self.session.network_stats(handle(self.side.other())).ok()?;
        stats.ping.try_into().ok()
    }
}

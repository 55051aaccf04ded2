## Units

unit-panicked = unit { $index } hit a bug in Tokeru
bad-shard = expected I/N with I from 1 to N, such as 1/7

## Checkpoints

in-file = { $path }: { $reason }
not-a-file = this is not a regular file
in-use = another process is using this checkpoint
cannot-lock = cannot lock the checkpoint: { $error }
not-a-checkpoint = this is not a Tokeru checkpoint; it is left as it is
other-version = this checkpoint has version { $found }; this Tokeru reads version { $known }
cannot-write = cannot write the checkpoint: { $error }. The units in it are kept; run the same command to resume

## MPI

mpi-failed = MPI cannot be started
mpi-missing = this Tokeru is built without MPI. Install Open MPI (Debian: libopenmpi-dev openmpi-bin libclang-dev), and then `cargo install --path crates/tokeru --features mpi`. --shard needs no MPI
garbled = a message from rank { $rank } cannot be read; every rank must run the same Tokeru
# Another rank sends its sentence in both languages.
relayed = { $english }

title = Sokoban
how-to-play =
    Walk through the warehouse, and push every box on to a goal.
    You can push one box at a time, and never pull one.

## Counts

boxes = { $boxes } { $boxes ->
    [one] box
   *[other] boxes
}
goals = { $goals } { $goals ->
    [one] goal
   *[other] goals
}
pushes = { $pushes } { $pushes ->
    [one] push
   *[other] pushes
}
box-changes = { $box_changes } { $box_changes ->
    [one] box change
   *[other] box changes
}
effort = { $effort } { $effort ->
    [one] position
   *[other] positions
}
lengths = { $moves } and { pushes }

## Levels that are not valid

too-wide = the level is { $width } × { $height }; the limit is { $most } × { $most }
bad-symbol =
    row { $row } has { $sign } in column { $column }; expected one of # . $ * @ + or a space
no-player = the level has no player
second-player = there is a second player in { $cell }
open-walls = the walls are open: the player can walk out at { $cell }
boxes-and-goals = the player can reach { boxes } but { goals }
no-box = the level has no box
too-many-boxes = the level has { $boxes } boxes; the limit is { $most }

## Reading and writing

no-level = there is no level here
no-level-element = this collection has no <Level>
not-xml = this is not well-formed XML: { $words }
not-a-step = { $sign } is not one of l, u, r and d
idle-count = a count has nothing to repeat
zero-count = a count must be at least 1
stray-bracket = this bracket closes no group
open-bracket = a bracket is not closed
too-many-symbols = this stands for more than { $most } symbols
out-of-proportion =
    run lengths that stand for { $symbols } symbols are too many for an input of this size
moves-left-out = the moves on line { $line } are left out: { $problem }
other-signs = the board has another program's signs; { $signs } are read as @ + $ * .
the-saved-game = the saved game
too-many-rows = the level has more than { $rows } rows
past-the-limit = { $problem }; the limit is { $most } × { $most }
bad-stored-solution = a stored solution does not solve its level, and is left out
wrong-solution = the record's solution is wrong: { $fault }
wrong-progress = the record's progress is wrong: { $fault }

## Generating

option-size = The level's width and height, walls included [default: 10x10]
option-boxes = The number of boxes [default: 4, or fewer in a small room]
out-of-range = levels are made from 5 × 5 to { $side } × { $side }, with 1 to { $boxes } boxes
no-room = { $width } × { $height } has room for at most { $most } boxes
advice = a harder level needs more room or more boxes, and an easier one fewer

## Solutions, checks, hints and grades

solution = { $lengths }:
starts-solved = Every box starts on a goal, so no move is needed.
fault-wall = move { $number } walks into a wall
expected-one-move = expected one move, such as u; found { $found }
fault-blocked = move { $number } pushes a box against a wall or another box
fault-unfinished = { $boxes ->
    [one] 1 box is not on a goal after the last move
   *[other] { $boxes } boxes are not on goals after the last move
}
all-on-goals = every box is on a goal
look-at-goal = Look at the goal in { $goal }.
look-at-box = Look at the box in { $at }, and at what stands in its way.
fills-before = That goal must be filled before the one in { $other }, since a box left there would cut it off.
fills = A box can go to { $goal } now and stay there for good.
opens-way = You cannot yet get behind the box in { $other }, so another box must open the way first.
clears-path = Another box blocks the pushes that the box in { $other } needs, so it must step aside first.
heads-for = A box goes part of the way now, and ends on the goal in { $goal } later.
starts-a-solution = { $why } { $is_optimal ->
    [true] That starts a solution of { pushes }, the fewest possible.
   *[false] That starts a solution of { pushes }.
}
push-run = { $count } { $letter ->
    [u] up
    [d] down
    [l] left
   *[r] right
}
between-runs = { ", then " }
take-the-box = Push the box in { $from } to { $to }: { $route }.
dead = Dead: { $reason }.
semicolon = { "; " }
deadlock = { $deadlock ->
    [dead-square] { $count ->
        [one] the box in { $places } can never reach a goal
       *[other] the boxes in { $places } can never reach goals
    }
    [frozen] { $count ->
        [one] the box in { $places } can never move again
       *[other] the boxes in { $places } can never move again
    }
    [no-goal-left] { $count ->
        [one] the box in { $places } can reach no goal that the others can spare
       *[other] the boxes in { $places } can reach no goals that the others can spare
    }
    [corral] { $count ->
        [one] the box in { $places } shuts the player out for good
       *[other] the boxes in { $places } shut the player out for good
    }
   *[searched] { $count ->
        [one] the box in { $places } cannot be brought to a goal
       *[other] the boxes in { $places } cannot all be brought to goals
    }
}
grounds = { $is_optimal ->
    [true] { pushes } at best, { box-changes }, and { effort } searched
   *[false] { pushes }, { box-changes }, and { effort } searched
}

## Playing and editing by hand

help-play = { $device ->
    [touch] Push every box on to a goal. Swipe to take a step, tap a square to walk there, or drag a box to where it should go.
   *[mouse] Push every box on to a goal. Use the arrow keys, click a square to walk there, or drag a box to where it should go.
    }
stand-beside = Stand beside a box to push it, or drag it.
cannot-push-there = That box cannot be pushed there.
cannot-walk = The player cannot walk there.
wall-in-the-way = A wall is in the way.
box-cannot-move = That box cannot move that way.
help-edit = { $device ->
    [touch] Choose a tool, then tap or drag to paint. Painting over the same thing removes it, and a long press clears a square.
   *[mouse] Choose a tool, then click or drag to paint. Painting over the same thing removes it, and a right click clears a square.
    }
button-tool = { $id ->
    [wall] Wall
    [floor] Floor
    [goal] Goal
    [box] Box
   *[player] Player
}
button-resize = { $id ->
    [wider] Wider
    [narrower] Narrower
    [taller] Taller
   *[shorter] Shorter
}
bad-size = a level has { $least } to { $most } rows and columns
example-corner = Round the corner
example-two-boxes = Two boxes
example-storeroom = The storeroom
xsb-lacks-games = the format xsb cannot hold solutions or notes; sok can
record-lacks-notes = a record holds the best solution and the saved game, but no other games or notes; sok can

## Progress

boxes-home = the best position has { $home } of { $boxes } boxes on goals
best-so-far = the best solution has { $pushes } pushes and { $moves } moves

// Package peer lets a world outlive its host. Each peer has the world's files and a replica of its
// database. One of them hosts, and every commit of its journal is an entry of a Raft log.
//
// # Who decides
//
// Three or more peers all vote, and Raft picks the host. With fewer, the host is the only voter, and
// Raft just carries the log to a co-host that does not vote. The host may name that co-host its
// partner, and wait for it before it acknowledges anything. With a relay, it then records the partner
// at the relay's witness.
//
// Raft cannot replace an only voter. So its successor founds an epoch: a new Raft group, which starts
// from all that the successor has. It may do so when it has swapped itself in at the witness, which
// listed it as the partner; when the host has retired and named it heir; or when its operator insists.
// The others drop their logs and take a copy of its database. An only voter with no listed partner may be
// run as a plain host in between, so each of its starts is a new run of its epoch, joined in the same way.
//
// # Invariants
//
//  1. A database holds a prefix of its epoch's committed entries, and its position in the same
//     transaction. So nothing is applied twice.
//  2. A commit is acknowledged only when Raft has committed it and the partner, if any, has it.
//  3. An entry counts only if it is of the term in which its reign began, and a reign begins when all
//     earlier entries are applied. So no commit rests on stale scenes.
//  4. A partner is saved and awaited before the witness lists it, is listed only once it has caught up,
//     and is awaited until a swap has unlisted it. So a listed partner has all that was acknowledged,
//     and once it has swapped itself in, the old host can neither reach it nor let it go.
//  5. Only an only voter has a partner: it unlists the partner before it gives anyone a vote. So Raft
//     and the witness never both have a say.
//  6. A peer that has named an heir, or heard of a later epoch, never leads in its own again. A restart
//     never makes an epoch later. So a former host cannot overwrite newer play.
//  7. Before a peer takes another epoch's database, it saves its own as a snapshot, unless that epoch
//     descends from all that it has.
//  8. Which script runs is part of the database, so it changes at one place in the log. A peer hosts,
//     or is made a voter or a partner, only once it has fetched and loaded that script.
//
// Timeouts decide only when things are tried. Two peers can acknowledge at once only if an operator
// insists while the host is alive and out of reach, and then the earlier epoch yields when they meet.
package peer

//! Search snippets for contests, one a file. `README.md` says which to pick.
//!
//! A snippet names another as `super::name`, so that both still compile when pasted side by side.

pub mod astar;
pub mod bfs;
pub mod bidirectional;
pub mod checker;
pub mod detours;
pub mod dijkstra;
pub mod generator;
pub mod graph;
pub mod grid;
pub mod hashed;
pub mod ida_star;
pub mod input;
pub mod kth_walk;
pub mod leetcode;
pub mod output;
pub mod patterns;
pub mod puzzle;
pub mod radix_heap;
pub mod random;
pub mod shortest_walks;
pub mod sliding;
pub mod stack;
pub mod table;
pub mod words;
pub mod zero_one_bfs;

//! The snippets against brute forces on random input, and on the cases that searches get wrong.

mod brute;
mod case;
mod child;
mod frame;
mod seeds;
mod signed;

mod all_paths;
mod astar;
mod bellman_ford;
mod bfs;
mod bidirectional;
mod checker;
mod detours;
mod dijkstra;
mod floyd_warshall;
mod frontier;
mod generator;
mod graph;
mod grid;
mod ida_star;
mod input;
mod leetcode;
mod long_chains;
mod output;
mod patterns;
mod pitfalls;
mod puzzle;
mod quick_heap;
mod radix_heap;
mod random;
mod stack;
mod tables;
mod templates;
mod walks;
mod words;

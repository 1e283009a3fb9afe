//! Shortest-path and heuristic-search snippets for contests. `README.md` says which to pick.
//!
//! | Job | Snippets |
//! |---|---|
//! | **Templates**, to paste and edit | [`plain_bfs`], [`plain_list_bfs`], [`plain_complement_bfs`], [`plain_bidirectional`], [`plain_zero_one_bfs`], [`plain_dijkstra`], [`plain_dense_dijkstra`], [`plain_astar`], [`plain_ida_star`], [`plain_ida_moves`], [`plain_parity`], [`plain_kth_walk`], [`plain_bellman_ford`], [`plain_floyd`], [`plain_input`] |
//! | Listed edges | [`graph`], [`cost`], [`shortest_paths`], [`dag`], [`ranges`], [`range_paths`] |
//! | States from a closure | [`bfs`], [`bidirectional`], [`zero_one_bfs`], [`dijkstra`], [`astar`], [`ida_moves`], [`ida_star`], [`beam`], [`path_moves`] |
//! | A loop of your own | [`frontier`], [`layers`] |
//! | Negative costs | [`signed_paths`], [`bellman_ford`] |
//! | All pairs | [`floyd_warshall`], [`real_pairs`], [`johnson`], [`k_edges`] |
//! | Many paths between two ends | [`kth_walk`], [`shortest_walks`], [`real_walks`], [`simple_paths`], [`all_paths`] |
//! | The cheapest cycle, tree or tour | [`shortest_cycle`], [`steiner_tree`], [`tour`] |
//! | Grids, words and puzzles | [`grid`], [`maze`], [`words`], [`puzzle`], [`patterns`], [`sliding`] |
//! | Tables and queues | [`table`], [`hashed`], [`radix_heap`], [`quick_heap`] |
//! | Reading, writing and the stack | [`input`], [`output`], [`leetcode`], [`nodes`], [`stack`] |
//! | Generators and checkers | [`generator`], [`checker`], [`random`] |
//!
//! Where several paths are equally short, a snippet may return any of them, unless its page says
//! which.
//!
//! The folders only sort the files: each snippet is `shared::name`. It names another as
//! `super::name`, so that both still compile when pasted side by side. A module that is hidden
//! from these docs is plumbing, which comes along with the snippets that need it.

// Templates, to paste and edit. Each stands alone.
#[path = "plain/plain_astar.rs"]
pub mod plain_astar;
#[path = "plain/plain_bellman_ford.rs"]
pub mod plain_bellman_ford;
#[path = "plain/plain_bfs.rs"]
pub mod plain_bfs;
#[path = "plain/plain_bidirectional.rs"]
pub mod plain_bidirectional;
#[path = "plain/plain_complement_bfs.rs"]
pub mod plain_complement_bfs;
#[path = "plain/plain_dense_dijkstra.rs"]
pub mod plain_dense_dijkstra;
#[path = "plain/plain_dijkstra.rs"]
pub mod plain_dijkstra;
#[path = "plain/plain_floyd.rs"]
pub mod plain_floyd;
#[path = "plain/plain_ida_moves.rs"]
pub mod plain_ida_moves;
#[path = "plain/plain_ida_star.rs"]
pub mod plain_ida_star;
#[path = "plain/plain_input.rs"]
pub mod plain_input;
#[path = "plain/plain_kth_walk.rs"]
pub mod plain_kth_walk;
#[path = "plain/plain_list_bfs.rs"]
pub mod plain_list_bfs;
#[path = "plain/plain_parity.rs"]
pub mod plain_parity;
#[path = "plain/plain_zero_one_bfs.rs"]
pub mod plain_zero_one_bfs;

// Listed edges: the graph, and one call for its shortest paths.
#[doc(hidden)]
#[path = "graphs/components.rs"]
pub mod components;
#[path = "graphs/cost.rs"]
pub mod cost;
#[path = "graphs/dag.rs"]
pub mod dag;
#[path = "graphs/graph.rs"]
pub mod graph;
#[doc(hidden)]
#[path = "graphs/path_tree.rs"]
pub mod path_tree;
#[path = "graphs/range_paths.rs"]
pub mod range_paths;
#[path = "graphs/ranges.rs"]
pub mod ranges;
#[path = "graphs/shortest_paths.rs"]
pub mod shortest_paths;

// Searches over states that are made up as the search goes, at costs that are not negative.
#[path = "search/astar.rs"]
pub mod astar;
#[path = "search/beam.rs"]
pub mod beam;
#[doc(hidden)]
#[path = "search/beam_layer.rs"]
pub mod beam_layer;
#[doc(hidden)]
#[path = "search/beam_machine.rs"]
pub mod beam_machine;
#[doc(hidden)]
#[path = "search/beam_offers.rs"]
pub mod beam_offers;
#[doc(hidden)]
#[path = "search/beam_pace.rs"]
pub mod beam_pace;
#[path = "search/bfs.rs"]
pub mod bfs;
#[path = "search/bidirectional.rs"]
pub mod bidirectional;
#[path = "search/dijkstra.rs"]
pub mod dijkstra;
#[path = "search/frontier.rs"]
pub mod frontier;
#[path = "search/ida_moves.rs"]
pub mod ida_moves;
#[path = "search/ida_star.rs"]
pub mod ida_star;
#[path = "search/layers.rs"]
pub mod layers;
#[path = "search/maze.rs"]
pub mod maze;
#[doc(hidden)]
#[path = "search/outcome.rs"]
pub mod outcome;
#[path = "search/path_moves.rs"]
pub mod path_moves;
#[path = "search/zero_one_bfs.rs"]
pub mod zero_one_bfs;

// Negative costs.
#[path = "negative/bellman_ford.rs"]
pub mod bellman_ford;
#[doc(hidden)]
#[path = "negative/distance.rs"]
pub mod distance;
#[doc(hidden)]
#[path = "negative/real_sum.rs"]
pub mod real_sum;
#[doc(hidden)]
#[path = "negative/scan_queue.rs"]
pub mod scan_queue;
#[path = "negative/signed_paths.rs"]
pub mod signed_paths;
#[doc(hidden)]
#[path = "negative/signed_search.rs"]
pub mod signed_search;
#[doc(hidden)]
#[path = "negative/signed_tree.rs"]
pub mod signed_tree;
#[doc(hidden)]
#[path = "negative/tree_ring.rs"]
pub mod tree_ring;

// All pairs of vertices.
#[doc(hidden)]
#[path = "all_pairs/contraction.rs"]
pub mod contraction;
#[path = "all_pairs/floyd_warshall.rs"]
pub mod floyd_warshall;
#[path = "all_pairs/johnson.rs"]
pub mod johnson;
#[path = "all_pairs/k_edges.rs"]
pub mod k_edges;
#[doc(hidden)]
#[path = "all_pairs/matrix.rs"]
pub mod matrix;
#[doc(hidden)]
#[path = "all_pairs/min_plus.rs"]
pub mod min_plus;
#[doc(hidden)]
#[path = "all_pairs/pairs.rs"]
pub mod pairs;
#[path = "all_pairs/real_pairs.rs"]
pub mod real_pairs;
#[doc(hidden)]
#[path = "all_pairs/vectors.rs"]
pub mod vectors;

// Many paths between two ends.
#[path = "walks/all_paths.rs"]
pub mod all_paths;
#[doc(hidden)]
#[path = "walks/detour_heaps.rs"]
pub mod detour_heaps;
#[doc(hidden)]
#[path = "walks/detours.rs"]
pub mod detours;
#[path = "walks/kth_walk.rs"]
pub mod kth_walk;
#[path = "walks/real_walks.rs"]
pub mod real_walks;
#[path = "walks/shortest_walks.rs"]
pub mod shortest_walks;
#[path = "walks/simple_paths.rs"]
pub mod simple_paths;

// The cheapest cycle, tree or tour.
#[path = "subgraphs/shortest_cycle.rs"]
pub mod shortest_cycle;
#[path = "subgraphs/steiner_tree.rs"]
pub mod steiner_tree;
#[path = "subgraphs/tour.rs"]
pub mod tour;
#[doc(hidden)]
#[path = "subgraphs/tour_order.rs"]
pub mod tour_order;

// Where a search keeps its states.
#[doc(hidden)]
#[path = "tables/bit_members.rs"]
pub mod bit_members;
#[doc(hidden)]
#[path = "tables/digits.rs"]
pub mod digits;
#[doc(hidden)]
#[path = "tables/flat_table.rs"]
pub mod flat_table;
#[path = "tables/hashed.rs"]
pub mod hashed;
#[path = "tables/table.rs"]
pub mod table;
#[doc(hidden)]
#[path = "tables/table_traits.rs"]
pub mod table_traits;

// Priority queues.
#[doc(hidden)]
#[path = "heaps/heap_batches.rs"]
pub mod heap_batches;
#[path = "heaps/quick_heap.rs"]
pub mod quick_heap;
#[path = "heaps/radix_heap.rs"]
pub mod radix_heap;
#[doc(hidden)]
#[path = "heaps/radix_rising.rs"]
pub mod radix_rising;

// States, moves and heuristics, by the kind of problem.
#[path = "kits/grid.rs"]
pub mod grid;
#[doc(hidden)]
#[path = "kits/grid_trail.rs"]
pub mod grid_trail;
#[doc(hidden)]
#[path = "kits/pattern_table.rs"]
pub mod pattern_table;
#[path = "kits/patterns.rs"]
pub mod patterns;
#[path = "kits/puzzle.rs"]
pub mod puzzle;
#[path = "kits/sliding.rs"]
pub mod sliding;
#[path = "kits/words.rs"]
pub mod words;

// What a judge asks of a program: reading, writing and its stack.
#[path = "judge/input.rs"]
pub mod input;
#[path = "judge/leetcode.rs"]
pub mod leetcode;
#[doc(hidden)]
#[path = "judge/leetcode_text.rs"]
pub mod leetcode_text;
#[doc(hidden)]
#[path = "judge/leetcode_values.rs"]
pub mod leetcode_values;
#[path = "judge/nodes.rs"]
pub mod nodes;
#[path = "judge/output.rs"]
pub mod output;
#[doc(hidden)]
#[path = "judge/readable.rs"]
pub mod readable;
#[doc(hidden)]
#[path = "judge/scanner.rs"]
pub mod scanner;
#[path = "judge/stack.rs"]
pub mod stack;
#[doc(hidden)]
#[path = "judge/to_json.rs"]
pub mod to_json;

// For generators and checkers.
#[path = "stress/checker.rs"]
pub mod checker;
#[path = "stress/generator.rs"]
pub mod generator;
#[path = "stress/random.rs"]
pub mod random;

// Your own snippets go below.

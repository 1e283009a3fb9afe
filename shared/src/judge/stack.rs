//! A `main` with a large stack.
//!
//! Pick it for deep recursion on a judge that gives only 8 MB. Of our searches, only IDA*
//! recurses, once for each move of its path.
//!
//! Needs a size that the judge lets a program reserve. Only the pages used count as memory.
//!
//! O(1): it starts one thread.
//!
//! ```
//! use shared::stack::with_stack;
//!
//! fn depth(n: u64) -> u64 {
//!     if n == 0 { 0 } else { 1 + depth(n - 1) }
//! }
//! assert_eq!(with_stack(256, || depth(1_000_000)), 1_000_000);
//! ```

/// Runs `main` on a stack of `megabytes`. A panic inside still ends the program as a panic.
pub fn with_stack<T: Send + 'static>(
    megabytes: usize,
    main: impl FnOnce() -> T + Send + 'static,
) -> T {
    let thread = std::thread::Builder::new().stack_size(megabytes << 20);
    let running = thread.spawn(main).expect("no room for the stack");
    match running.join() {
        Ok(result) => result,
        Err(panic) => std::panic::resume_unwind(panic),
    }
}

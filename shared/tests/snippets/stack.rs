use shared::stack::with_stack;

// Measured by addresses, since the optimiser may turn a plain recursion into a loop.
fn recurse_through(bytes: usize, top: &u8) -> usize {
    let here = 0_u8;
    let used = (top as *const u8 as usize).abs_diff(&here as *const u8 as usize);
    if used >= bytes {
        used
    } else {
        recurse_through(bytes, top).max(used)
    }
}

#[test]
fn gives_the_room_asked_for() {
    let used = with_stack(40, || {
        let top = 0;
        recurse_through(32 << 20, &top)
    });
    assert!(used >= 32 << 20);
}

#[test]
#[should_panic(expected = "from inside")]
fn passes_a_panic_on() {
    with_stack(1, || panic!("from inside"));
}

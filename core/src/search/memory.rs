/// What a collection that doubles will have taken to hold `needed` items. The rooms it outgrew add
/// up to as much again, and count: WebAssembly never hands memory back.
pub(super) fn peak_bytes(needed: usize, room: usize, item: usize) -> u64 {
    let room = if needed > room {
        needed.max(2 * room)
    } else {
        room
    };
    2 * room as u64 * item as u64
}

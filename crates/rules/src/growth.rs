//! Lists that grow with a game. A server holds thousands, and doubling would leave a third of their room unused.

/// The room to add to a full list of this length.
pub(crate) fn further_room(length: usize) -> usize {
    length / 8 + 16
}

/// As `Vec::push`, but a full list grows by about an eighth.
pub fn push_tightly<T>(list: &mut Vec<T>, item: T) {
    if list.len() == list.capacity() {
        list.reserve_exact(further_room(list.len()));
    }
    list.push(item);
}

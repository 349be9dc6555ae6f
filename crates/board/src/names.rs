/// Every point's name, in one string: a board is built for each record read, so it allocates little.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Names {
    text: String,
    /// Where each name starts, and lastly where the text ends.
    starts: Vec<u32>,
}

impl Names {
    /// Asks `write` to append the name for each index.
    pub fn build(len: usize, mut write: impl FnMut(usize, &mut String)) -> Self {
        let mut text = String::with_capacity(3 * len);
        let mut starts = Vec::with_capacity(len + 1);
        starts.push(0);
        for index in 0..len {
            write(index, &mut text);
            starts.push(text.len() as u32);
        }
        Self { text, starts }
    }

    pub fn get(&self, index: usize) -> &str {
        &self.text[self.starts[index] as usize..self.starts[index + 1] as usize]
    }
}

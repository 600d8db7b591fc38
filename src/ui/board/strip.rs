//! A run of sibling elements, of which only the wanted ones exist.

use leptos::prelude::*;
use leptos::tachys::view::any_view::AnyViewState;
use web_sys::Element;

/// A view that remembers what it shows, and is rebuilt only when that changes.
pub struct Drawn<Face> {
    face: Face,
    state: AnyViewState,
    pub element: Element,
}

impl<Face> Drop for Drawn<Face> {
    fn drop(&mut self) {
        self.element.remove();
    }
}

/// Elements in order of their index. One that stays wanted is never moved, so it keeps the focus.
pub struct Strip<Face> {
    parent: Element,
    drawn: Vec<(usize, Drawn<Face>)>,
}

impl<Face: PartialEq> Strip<Face> {
    pub fn new(parent: Element) -> Self {
        Self { parent, drawn: Vec::new() }
    }

    /// Shows the faces at these indexes, which ascend, and nothing else.
    pub fn show(
        &mut self,
        wanted: &[usize],
        face: impl Fn(usize) -> Face,
        view: impl Fn(usize, &Face) -> AnyView,
    ) {
        self.drawn.retain(|(index, _)| wanted.binary_search(index).is_ok());
        for (place, &index) in wanted.iter().enumerate() {
            let face = face(index);
            match self.drawn.get_mut(place) {
                Some((found, drawn)) if *found == index => {
                    if drawn.face != face {
                        view(index, &face).rebuild(&mut drawn.state);
                        drawn.face = face;
                    }
                }
                next => {
                    let mut state = view(index, &face).build();
                    state.mount(&self.parent, next.map(|(_, next)| next.element.as_ref()));
                    let element = state.elements().pop().expect("a face is one element");
                    self.drawn.insert(place, (index, Drawn { face, state, element }));
                }
            }
        }
    }

    pub fn element(&self, index: usize) -> Option<&Element> {
        self.drawn.iter().find(|(found, _)| *found == index).map(|(_, drawn)| &drawn.element)
    }

    pub fn clear(&mut self) {
        self.drawn.clear();
    }
}

//! A run of sibling elements, of which only the wanted ones exist.

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

/// An element that can be written to, without a `Result` for each write.
pub struct Node(pub HtmlElement);

impl Node {
    pub fn attribute(&self, name: &str, value: &str) {
        self.0.set_attribute(name, value).ok();
    }

    pub fn flag(&self, name: &str, is_present: bool) {
        self.0.toggle_attribute_with_force(name, is_present).ok();
    }

    pub fn style(&self, name: &str, value: &str) {
        self.0.style().set_property(name, value).ok();
    }

    pub fn pixels(&self, name: &str, length: usize) {
        self.style(name, &format!("{length}px"));
    }

    /// Rewriting a text node is cheaper for the browser than replacing it.
    pub fn text(&self, text: &str) {
        match self.0.first_child().filter(|child| child.node_type() == web_sys::Node::TEXT_NODE) {
            Some(child) => child.set_node_value(Some(text)),
            None => self.0.set_text_content(Some(text)),
        }
    }
}

struct Drawn<Face> {
    index: usize,
    face: Face,
    node: Node,
}

impl<Face> Drop for Drawn<Face> {
    fn drop(&mut self) {
        self.node.0.remove();
    }
}

/// Elements in order of their index, each with the face that it was last drawn with. One that
/// stays wanted is never moved, so it keeps the focus.
pub struct Strip<Face> {
    parent: HtmlElement,
    drawn: Vec<Drawn<Face>>,
}

impl<Face: PartialEq> Strip<Face> {
    pub fn new(parent: HtmlElement) -> Self {
        Self { parent, drawn: Vec::new() }
    }

    /// Shows the faces at these indexes, which ascend, and nothing else. `draw` is called for an
    /// element that is new or whose face has changed, with its old face and its new one.
    pub fn show(
        &mut self,
        wanted: &[usize],
        face: impl Fn(usize) -> Face,
        draw: impl Fn(&Node, usize, Option<&Face>, &Face),
    ) {
        self.drawn.retain(|drawn| wanted.binary_search(&drawn.index).is_ok());
        for (place, &index) in wanted.iter().enumerate() {
            let face = face(index);
            match self.drawn.get_mut(place) {
                Some(drawn) if drawn.index == index => {
                    if drawn.face != face {
                        draw(&drawn.node, index, Some(&drawn.face), &face);
                        drawn.face = face;
                    }
                }
                next => {
                    let node = Node(document().create_element("div").expect("div is a tag").unchecked_into());
                    draw(&node, index, None, &face);
                    self.parent.insert_before(&node.0, next.map(|next| next.node.0.as_ref())).ok();
                    self.drawn.insert(place, Drawn { index, face, node });
                }
            }
        }
    }

    pub fn element(&self, index: usize) -> Option<&HtmlElement> {
        self.drawn.iter().find(|drawn| drawn.index == index).map(|drawn| &drawn.node.0)
    }

    pub fn clear(&mut self) {
        self.drawn.clear();
    }
}

//! The orders that led to a position. Positions share what they have in common, since a wide beam
//! deep in a long game would otherwise hold millions of copies.

use std::rc::Rc;

use crate::model::Order;

/// A list of orders that is cheap to copy and to add to.
#[derive(Clone, Default)]
pub struct Trail {
    last: Option<Rc<Link>>,
    length: usize,
}

struct Link {
    order: Order,
    earlier: Option<Rc<Link>>,
}

impl Trail {
    pub fn push(&mut self, order: Order) {
        self.last = Some(Rc::new(Link { order, earlier: self.last.take() }));
        self.length += 1;
    }

    pub fn len(&self) -> usize {
        self.length
    }

    pub fn orders(&self) -> Vec<Order> {
        let links = std::iter::successors(self.last.as_deref(), |link| link.earlier.as_deref());
        let mut orders: Vec<Order> = links.map(|link| link.order.clone()).collect();
        orders.reverse();
        orders
    }
}

impl Drop for Trail {
    /// In a loop, since a long trail would overflow the stack.
    fn drop(&mut self) {
        while let Some(link) = self.last.take().and_then(Rc::into_inner) {
            self.last = link.earlier;
        }
    }
}

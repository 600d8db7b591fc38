use proptest::prelude::*;
use quadrille::core::bounds::Bounds;
use quadrille::core::link::Link;

use crate::support::seeded;

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_text_survives_a_link(value in any::<String>(), items in prop::collection::vec(any::<String>(), 1..5)) {
        let link = Link::parse(&Link::to("a/b").with("value", &value).with_list("items", &items).to_string());
        prop_assert_eq!((link.path(), link.get("value"), link.list("items")), ("a/b", Some(value), Some(items)));
    }

    #[test]
    fn parsing_what_was_printed_changes_nothing(fragment in "[#/?&=%a-c0-9é]{0,20}") {
        let link = Link::parse(&fragment);
        prop_assert_eq!(Link::parse(&link.to_string()), link);
    }
}

#[test]
fn a_number_on_its_way_is_told_from_one_that_is_wrong() {
    let order = Bounds::new("Order", 3, 99);
    assert!(["", "1", "2"].iter().all(|text| order.could_become(text)));
    assert!(!["0", "100", "2.5", "x", "-1"].iter().any(|text| order.could_become(text)));
    assert!(["", "1e1", "7.0", "99999999999999999999"].iter().all(|text| order.parse(text).is_err()));
}

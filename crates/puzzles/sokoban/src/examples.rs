//! A few levels to start from.

use tokeru_core::{Message, message};

const CORNER: &str = "\
######
#    #
#@$  #
#  . #
######";

const TWO_BOXES: &str = "\
#######
# $. ##
# $   #
# @#. #
####  #
#######";

const STOREROOM: &str = "\
########
#  #####
# $#####
#   # @#
#. $ . #
#$# #  #
#  .   #
########";

pub(crate) fn all() -> Vec<(Message, String)> {
    vec![
        (message!("example-corner"), CORNER.to_owned()),
        (message!("example-two-boxes"), TWO_BOXES.to_owned()),
        (message!("example-storeroom"), STOREROOM.to_owned()),
    ]
}

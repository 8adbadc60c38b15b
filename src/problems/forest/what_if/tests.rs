use super::*;

crate::study::tests::study_tests!(Forest);

#pragma once

#include "catalog/delivery_terms.h"
#include "protocol/order_taking.h"

namespace tiffin::orders {

/// The part of a quote that the tables can tell: its sums, and what placing would refuse. It writes nothing.
Quote priceOrder(store::Transaction& tx, const Restaurant& restaurant, const QuoteOrder& query,
                 const catalog::DeliveryTerms& terms);

} // namespace tiffin::orders

#pragma once

#include "core/result.h"

#include <map>

namespace tiffin::imports {

struct Item {
    int quantity = 1;
    QString name;
    std::vector<QString> options;
};

/// Dishes' own names, by their `nameKey`.
using DishNames = std::map<QString, QString>;

/// Reads "2 x Naan; Pizza [Large, Olives]; Dal x3". Lines and commas also part items, except inside a name.
Result<std::vector<Item>> readItems(const QString& text, const DishNames& dishes);
QString writeItems(const std::vector<Item>& items);
/// The same for the same dishes, options and amounts in any order.
QString itemsKey(const std::vector<Item>& items);

} // namespace tiffin::imports

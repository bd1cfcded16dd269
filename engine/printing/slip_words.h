#pragma once

#include "protocol/catalog.h"
#include "protocol/printer.h"
#include "protocol/slip.h"

/// What all slips share. Their own words keep to ASCII, which every code page has.
namespace tiffin::printing {

/// How far options and notes stand in from their dish.
constexpr int underDish = 4;

/// "2026-12-24 19:42" in the city's zone.
QString dayAndTime(const City& city, Time time);
/// "2 x Mango lassi"
QString portionsOf(int quantity, const QString& dish);
/// "12.5%"
QString percentage(Rate rate);

/// The name, the address and the phone.
void addLetterhead(Slip& slip, const Restaurant& restaurant);
/// Nothing if it is zero.
void addSum(Slip& slip, const QString& label, Money amount);
void addTotal(Slip& slip, const QString& label, Money amount, Currency currency);
void markAsCopy(Slip& slip);

/// Shows a printer's width, its styles, its code page and an image.
Slip testSlip(const Printer& printer, const Restaurant& restaurant, const QString& printedAt);

} // namespace tiffin::printing

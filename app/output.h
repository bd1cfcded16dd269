#pragma once

#include "core/result.h"

#include <vector>

/// Results go to standard output, and all else to standard error.
namespace tiffin::app {

using Figures = std::vector<std::pair<QString, QString>>;

void print(const QString& text);
void printJson(const QByteArray& json);
/// As two columns.
void print(const Figures& figures);
void tell(const QString& sentence);
/// Tells of the error, and returns the exit code for it.
int fail(const Error& error);

/// A dash for a figure that is absent.
QString decimal(std::optional<double> value, int places, const QString& unit = {});

} // namespace tiffin::app

#pragma once

#include "core/ids.h"

#include <QString>

#include <vector>

namespace tiffin::ui {

struct RecentWorkspace {
    /// An absolute path, or a URL without its password.
    QString database;
    CityId city;
    QString cityName;
};

/// Those that this user has opened, the latest first.
std::vector<RecentWorkspace> recentWorkspaces();
void rememberWorkspace(RecentWorkspace workspace);
void forgetWorkspace(const QString& database);

/// A database as it is remembered and shown.
QString rememberedAs(const QString& database);

} // namespace tiffin::ui

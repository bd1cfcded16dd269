#pragma once

#include <QString>

#include <string_view>

namespace tiffin::store {

/// Whether a file still has the name by which it was opened. SQLite finds a file's log by that name, so what
/// is committed to a file that has lost it is never found again.
class Whereabouts {
public:
    /// What the StoreError says with which such a file refuses changes.
    static constexpr std::string_view astray = "it was moved, replaced or deleted";

    explicit Whereabouts(const QString& path);
    Whereabouts(const Whereabouts&) = delete;
    Whereabouts& operator=(const Whereabouts&) = delete;
    ~Whereabouts();

    bool isAstray() const;
    /// It has another name, and no other file has taken this one, so the log there is still its own.
    bool wasOnlyRenamed() const;

private:
    QByteArray m_name;
    int m_descriptor;
};

/// The same by whichever symbolic links a file is named, and whether or not it is there.
QString lastingPath(const QString& path);

} // namespace tiffin::store

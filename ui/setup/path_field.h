#pragma once

#include <QWidget>

class QLineEdit;

namespace tiffin::ui {

/// A file's or a folder's path, typed or browsed for.
class PathField : public QWidget {
    Q_OBJECT

public:
    enum class Purpose : std::uint8_t { Open, Save, Folder };

    /// `name` is the object name of its line, and `filter` is as QFileDialog takes it.
    PathField(const char* name, Purpose purpose, const QString& filter, QWidget* parent = nullptr);

    /// Absolute, with `~` spelled out. A database's URL is left as it is.
    QString path() const;
    QLineEdit& line() const { return *m_line; }

signals:
    /// A file was browsed to, or the typing has ended.
    void chosen();

private:
    void browse(Purpose purpose, const QString& filter);

    QLineEdit* m_line;
};

} // namespace tiffin::ui

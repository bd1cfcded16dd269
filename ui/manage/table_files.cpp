#include "ui/manage/table_files.h"

#include <QPushButton>

namespace tiffin::ui {

void TableFiles::importOn(QPushButton* button) const
{
    button->setEnabled(false);
}

void TableFiles::exportOn(QPushButton* button) const
{
    button->setEnabled(false);
}

} // namespace tiffin::ui

//! Open and Save As on X11. FLTK's chooser follows neither our scale nor our language, and GTK's is 86 MB.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::{env, fs};

use fltk::browser::HoldBrowser;
use fltk::enums::Font;
use fltk::input::Input;
use fltk::menu::Choice;
use fltk::prelude::*;

use super::form::{self, DialogHandle, Form};
use super::{Parent, controls};
use crate::app::{FilePurpose, FileType, Message};
use crate::phrase;
use crate::text::Phrase;
use crate::ui::rect::Rect;
use crate::ui::style::{self, Align, REGULAR, Style};
use crate::ui::widgets::Picture;
use crate::ui::{platform, queue};

thread_local! {
    static LAST_FOLDER: RefCell<Option<PathBuf>> = const { RefCell::new(None) };
}

struct Chooser {
    purpose: FilePurpose,
    types: Vec<FileType>,
    folder: PathBuf,
    /// Behind each line of the list.
    entries: Vec<PathBuf>,
    parent: Parent,
    style: Style,
    font: Font,
    handle: DialogHandle,
    heading: Picture<String>,
    list: HoldBrowser,
    name: Input,
    kind: Choice,
    problem: Picture<Vec<String>>,
}

pub fn open(purpose: FilePurpose, parent: Parent) {
    let font = platform::prepare_for_file_names();
    let mut form = Form::new(&purpose.title(), Rect::sized(520, 430), parent);
    let (style, types) = (form.style, purpose.file_types());
    let heading = form::picture(form.row(), style, move |folder: &String, area| {
        // The end of a long path says the most.
        let align = if style.width(folder, font) > area.w { Align::Right } else { Align::Left };
        style::write(folder, area, align, style.palette.text);
    });
    let mut list = form.list(14);
    let mut labelled = |label: Phrase| {
        let mut row = form.row();
        form.caption(&label, row.cut_left(style.px(56)));
        row
    };
    let mut name = controls::input(labelled(phrase!("file-window.name")), style);
    name.set_text_font(font);
    let names = Vec::from_iter(types.iter().map(FileType::label));
    let mut kind = controls::drop_down(labelled(phrase!("file-window.type")), &names, 0, style);
    let chooser = Rc::new(RefCell::new(Chooser {
        purpose,
        types,
        folder: PathBuf::new(),
        entries: Vec::new(),
        parent,
        style,
        font,
        handle: form.handle(),
        heading,
        list: list.clone(),
        name: name.clone(),
        kind: kind.clone(),
        problem: form.lines(1),
    }));
    let [picked, filtered, accepted] = [(); 3].map(|()| chooser.clone());
    list.set_callback(move |_| picked.borrow_mut().pick());
    kind.set_callback(move |_| filtered.borrow_mut().change_type());
    let ok = form.button(&phrase!("button.ok"), move || accepted.borrow_mut().accept());
    form.cancel_button();
    let start =
        LAST_FOLDER.with_borrow(Clone::clone).or_else(|| env::current_dir().ok()).or_else(env::home_dir);
    chooser.borrow_mut().enter(&start.unwrap_or_else(|| "/".into()));
    form.show(&ok, &name);
}

fn name_of(path: &Path) -> String {
    path.file_name().map_or("..".into(), |name| name.to_string_lossy().into_owned())
}

impl Chooser {
    fn file_type(&self) -> &FileType {
        &self.types[self.kind.value() as usize]
    }

    fn enter(&mut self, folder: &Path) {
        let read = folder.canonicalize().and_then(|folder| Ok((fs::read_dir(&folder)?, folder)));
        let (listing, folder) = match read {
            Ok(read) => read,
            Err(error) => return self.complain(error.into()),
        };
        let paths =
            listing.flatten().map(|entry| entry.path()).filter(|path| !name_of(path).starts_with('.'));
        let mut entries =
            Vec::from_iter(paths.map(|path| (!path.is_dir(), name_of(&path).to_lowercase(), path)));
        entries.retain(|(is_file, _, path)| !is_file || self.file_type().holds(path));
        entries.sort();
        let up = folder.parent().map(|_| (false, String::new(), folder.join("..")));
        self.list.clear();
        self.entries.clear();
        for (is_file, _, path) in up.into_iter().chain(entries) {
            let name = name_of(&path).replace(char::is_control, " ");
            self.list.add(&format!("@F{}@.{name}{}", self.font.bits(), if is_file { "" } else { "/" }));
            self.entries.push(path);
        }
        self.heading.show(folder.display().to_string());
        self.problem.show(Vec::new());
        self.folder = folder;
    }

    fn change_type(&mut self) {
        let typed = PathBuf::from(self.name.value());
        if let [extension] = self.file_type().extensions[..]
            && self.types.iter().any(|other| other.holds(&typed))
        {
            self.name.set_value(&typed.with_extension(extension).to_string_lossy());
        }
        self.enter(&self.folder.clone());
    }

    fn pick(&mut self) {
        if let Some(path) = controls::selected(&self.list, &self.entries) {
            self.name.set_value(&name_of(path));
            if controls::is_double_click() {
                self.accept();
            }
        }
    }

    /// A listed file is found by its line, since its name need not be UTF-8.
    fn typed_path(&self) -> PathBuf {
        let typed = self.name.value();
        let listed = self.entries.iter().find(|path| name_of(path) == typed).cloned();
        let at_home = || Some(env::home_dir()?.join(Path::new(&typed).strip_prefix("~").ok()?));
        listed.or_else(at_home).unwrap_or_else(|| self.folder.join(&typed))
    }

    fn accept(&mut self) {
        let mut path = self.typed_path();
        if path.is_dir() {
            self.name.set_value("");
            return self.enter(&path);
        }
        let saving = self.purpose != FilePurpose::Open;
        if saving {
            path = self.file_type().complete(path, &self.types);
        }
        let folder = path.parent().unwrap_or(&path).to_owned();
        if let Err(error) = fs::metadata(if saving { &folder } else { &path }) {
            return self.complain(error.into());
        }
        LAST_FOLDER.set(Some(folder));
        let (question, overwrites) =
            (phrase!("confirm.overwrite", name = name_of(&path)), saving && path.exists());
        let (handle, purpose) = (self.handle.clone(), self.purpose);
        let choose = move || {
            handle.close();
            queue::send(Message::File(purpose, path));
        };
        if overwrites {
            super::confirm(&question, &phrase!("button.replace"), self.parent, choose)
        } else {
            choose()
        }
    }

    fn complain(&mut self, cause: Phrase) {
        let lines = self.style.wrap(&form::sentence(&cause, self.style), REGULAR, self.problem.frame.w());
        self.problem.show(lines);
    }
}
